// an-option-has-to-be-opened: `pop()` gives an `Option<Ring>` even after the check, so `match` on it to get the ring out.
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
        Ok(self.rings.pop())
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        todo!("place {ring:?} on {self:?}, or refuse it")
    }
}
