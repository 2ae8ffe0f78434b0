// expect: fail at 18, 19: len - 1 underflows on an empty tower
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
        let last = self.rings.len() - 1;
        let top = self.rings[last].size();
        if top < ring.size() {
            Err(BrokenRule::LargerOnSmaller { ring, top })
        } else {
            self.rings.push(ring);
            Ok(())
        }
    }
}
