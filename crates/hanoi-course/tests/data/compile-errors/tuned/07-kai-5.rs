// an-option-has-to-be-opened: The error's `top` field is the top ring's size, but this `top` is the `Option` from `last`; get the ring out and pass its size.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        if self.rings.len() == 0 {
            return Err(BrokenRule::EmptyTower);
        }
        Ok(self.rings.pop().expect("REASON"))
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        let top = self.rings.last();
        if top.expect("REASON").size() < ring.size() {
            return Err(BrokenRule::LargerOnSmaller { ring, top });
        }
        self.rings.push(ring);
        Ok(())
    }
}
