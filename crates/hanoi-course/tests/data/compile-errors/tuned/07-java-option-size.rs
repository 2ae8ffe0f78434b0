// an-option-has-to-be-opened: `last()` gives an `Option`, since the tower may be empty, so `match` on it before asking for the ring's size.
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
        let top = self.rings.last();
        if top.size() < ring.size() {
            return Err(BrokenRule::LargerOnSmaller { ring, top: top.size() });
        }
        self.rings.push(ring);
        Ok(())
    }
}
