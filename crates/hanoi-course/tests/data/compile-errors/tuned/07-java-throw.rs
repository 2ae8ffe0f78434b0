// an-error-is-returned-not-thrown: Rust has no `throw new`; return the error as a value, `return Err(BrokenRule::EmptyTower);`.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        if self.rings.len() == 0 {
            throw new BrokenRule::EmptyTower();
        }
        return self.rings.pop();
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        todo!("place {ring:?} on {self:?}, or refuse it")
    }
}
