// expect: fail at 21: the error carries the refused ring's size as top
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
        let size = ring.size();
        match self.rings.last() {
            Some(other) if other.size() < size => {
                Err(BrokenRule::LargerOnSmaller { ring, top: size })
            }
            _ => {
                self.rings.push(ring);
                Ok(())
            }
        }
    }
}
