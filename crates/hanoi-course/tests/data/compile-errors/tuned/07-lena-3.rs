// success-is-returned-as-ok: The `None` arm only pushes, which gives nothing back; it must end with `Ok(())` as well.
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
            None => self.rings.push(ring),
        }
    }
}
