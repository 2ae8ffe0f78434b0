// leaving-early-needs-return: The `Err(...)` in the middle of the method needs `return` to leave it.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        todo!("take the top ring off {self:?}")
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
