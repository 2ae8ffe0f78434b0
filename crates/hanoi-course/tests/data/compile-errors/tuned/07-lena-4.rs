// a-value-cant-be-copied-out-of-its-place: `*` cannot take a ring out through the reference from `last`; remove it from the tower with `pop`.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        match self.rings.last() {
            Some(ring) => Ok(*ring),
            None => Err(BrokenRule::EmptyTower),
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
            None => Ok(self.rings.push(ring)),
        }
    }
}
