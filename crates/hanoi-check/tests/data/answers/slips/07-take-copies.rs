// expect: fail at 11, 12: take_ring returns a copy and leaves the ring there
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        match self.rings.last() {
            Some(top) => Ok(Ring::new(top.size())),
            None => Err(BrokenRule::EmptyTower),
        }
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        match self.rings.last() {
            Some(top) if top.size() < ring.size() => {
                Err(BrokenRule::LargerOnSmaller { ring, top: top.size() })
            }
            _ => {
                self.rings.push(ring);
                Ok(())
            }
        }
    }
}
