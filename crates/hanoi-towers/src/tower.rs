//! A tower: a stack of rings that keeps the puzzle's rules.

use std::fmt;

use crate::support::observer;
use crate::{BrokenRule, Ring, RuleError};

/// A stack of rings, in which no ring lies on a smaller one.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct Tower {
    /// Bottom first, so that the top of the tower is the end of the `Vec`.
    rings: Vec<Ring>,
}

// `#[inline]` is only about speed: it lets the compiler copy a method's few lines into its caller.
impl Tower {
    /// Makes an empty tower.
    pub fn new() -> Tower {
        Tower { rings: Vec::new() }
    }

    /// Makes a tower of `n` rings: ring `n` at the bottom, and ring 1 on top.
    pub fn with_rings(n: u32) -> Tower {
        let mut rings = Vec::new();
        for size in (1..=n).rev() {
            rings.push(Ring::new(size));
        }
        Tower { rings }
    }

    /// Takes the top ring off the tower.
    ///
    /// # Errors
    ///
    /// [`BrokenRule::EmptyTower`] if there is no ring to take.
    #[inline]
    pub fn take_ring(&mut self) -> Result<Ring, RuleError> {
        observer::take(self, Tower::top); // Lets a test or a printer see the take.

        match self.rings.pop() {
            Some(ring) => Ok(ring),
            None => Err(RuleError::from(BrokenRule::EmptyTower)),
        }
    }

    /// Puts `ring` on top of the tower.
    ///
    /// # Errors
    ///
    /// [`BrokenRule::LargerOnSmaller`] if the top ring is smaller. The tower stays as it was.
    #[inline]
    pub fn place_ring(&mut self, ring: Ring) -> Result<(), RuleError> {
        observer::place(self, ring.size()); // Lets a test or a printer see the place.

        if let Some(top) = self.top() {
            if top < ring.size() {
                // A refused ring goes back to the caller, so an illegal move loses nothing.
                return Err(RuleError::from(BrokenRule::LargerOnSmaller { ring, top }));
            }
        }
        self.rings.push(ring);
        Ok(())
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
