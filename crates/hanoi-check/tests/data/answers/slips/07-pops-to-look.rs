// expect: fail at 18: the top ring is popped to look at it and never put back
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        if self.rings.is_empty() {
            return Err(BrokenRule::EmptyTower);
        }
        Ok(self.rings.pop().unwrap())
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        match self.rings.pop() {
            Some(top_ring) => {
                let top = top_ring.size();
                if top < ring.size() {
                    return Err(BrokenRule::LargerOnSmaller { ring, top });
                }
            }
            None => {}
        }
        self.rings.push(ring);
        Ok(())
    }
}
