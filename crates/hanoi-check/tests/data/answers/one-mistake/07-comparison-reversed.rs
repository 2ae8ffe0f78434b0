// expect: fail at 21: the comparison is the wrong way round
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
            Some(top_ring) => {
                let top = top_ring.size();
                if top > ring.size() {
                    return Err(BrokenRule::LargerOnSmaller { ring, top });
                }
            }
            None => {}
        }
        self.rings.push(ring);
        Ok(())
    }
}
