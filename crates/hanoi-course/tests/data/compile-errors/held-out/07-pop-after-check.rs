// an-option-has-to-be-opened: `pop` returns an Option even after a check for emptiness, so `match` on it to get the ring.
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
        let ring = self.rings.pop();
        return Ok(ring);
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        todo!("place {ring:?} on {self:?}, or refuse it")
    }
}
