// expect: fail at 19: the ring is not placed on an empty tower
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
        match self.rings.last() {
            None => Ok(()),
            Some(t) => {
                if ring.size() < t.size() {
                    self.rings.push(ring);
                    Ok(())
                } else {
                    Err(BrokenRule::LargerOnSmaller { ring, top: t.size() })
                }
            }
        }
    }
}
