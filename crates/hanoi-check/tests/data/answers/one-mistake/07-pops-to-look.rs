// expect: fail at 18: looking at the top ring removes it
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        match self.rings.pop() {
            Some(ring) => Ok(ring),
            None => Err(BrokenRule::EmptyTower),
        }
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        if let Some(old) = self.rings.pop() {
            if old.size() < ring.size() {
                return Err(BrokenRule::LargerOnSmaller { ring, top: old.size() });
            }
        }
        self.rings.push(ring);
        Ok(())
    }
}
