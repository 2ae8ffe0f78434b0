// expect: fail at 19: compares with the bottom ring
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        if self.rings.len() == 0 {
            return Err(BrokenRule::EmptyTower);
        }
        Ok(self.rings.pop().unwrap())
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        if self.rings.len() > 0 {
            let top = self.rings[0].size();
            if ring.size() > top {
                return Err(BrokenRule::LargerOnSmaller { ring: ring, top: top });
            }
        }
        self.rings.push(ring);
        return Ok(());
    }
}
