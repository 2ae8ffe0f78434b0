// expect: fail at 19: refuses the smaller ring and accepts the larger
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        match self.rings.pop() {
            Some(r) => Ok(r),
            None => Err(BrokenRule::EmptyTower),
        }
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        if let Some(upper) = self.rings.last() {
            if ring.size() < upper.size() {
                return Err(BrokenRule::LargerOnSmaller { ring, top: upper.size() });
            }
        }
        self.rings.push(ring);
        Ok(())
    }
}
