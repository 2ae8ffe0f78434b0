//! A tower: a stack of rings that keeps the puzzle's rules.

use std::fmt;

use crate::{BrokenRule, Ring, RuleError};

/// A stack of rings, in which no ring lies on a smaller one.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct Tower {
    /// Bottom first, so that the top of the tower is the end of the `Vec`.
    rings: Vec<Ring>,
}

impl Tower {
    /// Makes an empty tower.
    pub fn new() -> Tower {
        Tower { rings: Vec::new() }
    }

    /// Makes a tower of `n` rings: ring `n` at the bottom, and ring 1 on top.
    pub fn with_rings(n: u32) -> Tower {
        let rings = (1..=n).rev().map(Ring::new).collect();
        Tower { rings }
    }

    /// Takes the top ring off the tower.
    ///
    /// # Errors
    ///
    /// [`BrokenRule::EmptyTower`] if there is no ring to take.
    #[inline]
    pub fn take_ring(&mut self) -> Result<Ring, RuleError> {
        #[cfg(feature = "record")]
        crate::record::take(self);

        match self.rings.pop() {
            Some(ring) => Ok(ring),
            None => Err(BrokenRule::EmptyTower.into()),
        }
    }

    /// Puts `ring` on top of the tower.
    ///
    /// # Errors
    ///
    /// [`BrokenRule::LargerOnSmaller`] if the top ring is smaller. The tower stays as it was.
    #[inline]
    pub fn place_ring(&mut self, ring: Ring) -> Result<(), RuleError> {
        #[cfg(feature = "record")]
        crate::record::place(self, &ring);

        match self.top() {
            // A refused ring goes back to the caller, so an illegal move loses nothing.
            Some(top) if top < ring.size() => Err(BrokenRule::LargerOnSmaller { ring, top }.into()),
            _ => {
                self.rings.push(ring);
                Ok(())
            }
        }
    }

    /// Returns the size of the top ring, or `None` if the tower is empty.
    #[inline]
    pub fn top(&self) -> Option<u32> {
        self.rings.last().map(Ring::size)
    }

    /// Returns the sizes of the rings, bottom first.
    pub fn sizes(&self) -> Vec<u32> {
        self.rings.iter().map(Ring::size).collect()
    }
}

/// Shows a tower as its sizes, such as `[3, 2, 1]`, and on one line in `dbg!` too.
impl fmt::Debug for Tower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.sizes())
    }
}
