// expect: fail at 16: compares with the bottom ring
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        self.rings.pop().ok_or(BrokenRule::EmptyTower)
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        if self.rings.len() > 0 {
            let top = self.rings[0].size();
            if ring.size() > top {
                return Err(BrokenRule::LargerOnSmaller { ring, top });
            }
        }
        self.rings.push(ring);
        return Ok(());
    }
}
