// a-method-reaches-its-value-through-self: Rust calls the current object `self`, not `this`.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        if (this.rings.isEmpty()) {
            return Err(BrokenRule.EmptyTower);
        }
        return Ok(this.rings.pop());
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        todo!("place {ring:?} on {self:?}, or refuse it")
    }
}
