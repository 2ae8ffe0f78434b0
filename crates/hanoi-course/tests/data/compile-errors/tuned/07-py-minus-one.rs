// there-is-no-index-below-0: Rust has no negative indexes; look at the top ring with `last()`.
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
        if self.rings.len() > 0 && self.rings[-1].size() < ring.size() {
            return Err(BrokenRule::LargerOnSmaller { ring, top: self.rings[-1].size() });
        }
        self.rings.push(ring);
        Ok(())
    }
}
