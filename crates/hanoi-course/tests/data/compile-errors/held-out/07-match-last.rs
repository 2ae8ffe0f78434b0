// leaving-early-needs-return: The `Err(...)` is not the function's last expression, so it needs `return` to leave early.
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
                if top < ring.size() {
                    Err(BrokenRule::LargerOnSmaller { ring, top })
                }
            }
            None => {}
        }
        self.rings.push(ring);
        Ok(())
    }
}
