//! Exercise 07: a stack that keeps a rule. The task is in `README.md`.

use hanoi_towers::{BrokenRule, Ring};

/// A stack of rings, in which no ring lies on a smaller one.
#[derive(Debug)]
pub struct Tower {
    /// Bottom first, so that the top of the tower is the end of the `Vec`.
    pub rings: Vec<Ring>,
}

impl Tower {
    /// Takes the top ring off, or says that the tower is empty.
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        todo!("take the top ring off {self:?}")
    }

    /// Puts `ring` on top, or hands it back in the error if the top ring is smaller.
    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        todo!("place {ring:?} on {self:?}, or refuse it")
    }
}
