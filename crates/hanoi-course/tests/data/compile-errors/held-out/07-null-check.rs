// there-is-no-null: Rust has no `null`, and `last()` gives an Option that you take apart with `match` on `Some` and `None`.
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
        if (top != null && top.size() < ring.size()) {
            return Err(BrokenRule::LargerOnSmaller { ring, top });
        }
        self.rings.push(ring);
        return Ok(());
    }
}
