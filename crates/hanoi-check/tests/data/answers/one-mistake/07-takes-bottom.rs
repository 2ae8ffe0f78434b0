// expect: fail at 14: takes the bottom ring
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        if self.rings.is_empty() {
            Err(BrokenRule::EmptyTower)
        } else {
            let r = self.rings.remove(0);
            Ok(r)
        }
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        match self.rings.last() {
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
