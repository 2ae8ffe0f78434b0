// a-value-cant-be-copied-out-of-its-place: Indexing can't move a ring out of the `Vec`, and rings aren't copied, so use the ring that `pop()` returns.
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
        let top = self.rings[self.rings.len() - 1];
        self.rings.pop();
        Ok(top)
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        todo!("place {ring:?} on {self:?}, or refuse it")
    }
}
