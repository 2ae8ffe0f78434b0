// an-error-has-a-type-too: The error type here is `BrokenRule`, not text, so return `Err(BrokenRule::EmptyTower)`.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        match self.rings.last() {
            Some(ring) => Ok(*ring),
            None => Err(format!("the tower is empty")),
        }
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        match self.rings.last() {
            Some(top) => {
                if top.size() > ring.size() {
                    self.rings.push(ring);
                    Ok(())
                } else {
                    Err(BrokenRule::LargerOnSmaller { ring, top: top.size() })
                }
            }
            None => self.rings.push(ring),
        }
    }
}
