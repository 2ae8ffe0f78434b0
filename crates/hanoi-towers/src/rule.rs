//! The error that a tower returns when it refuses a take or a place.

use std::error::Error;
use std::fmt;

use crate::Ring;

/// The rule that a take or a place would have broken.
#[derive(Debug, PartialEq, Eq)]
pub enum BrokenRule {
    /// There is no ring to take.
    EmptyTower,
    /// A ring may not lie on a smaller one.
    LargerOnSmaller {
        /// The refused ring. It is on no tower now, so the error carries it.
        ring: Ring,
        /// The size of the ring that it would have covered.
        top: u32,
    },
}

/// A refused take or place. [`RuleError::into_rule`] says why, and hands back a refused ring.
///
/// ```
/// use hanoi_towers::{BrokenRule, Ring, Tower};
///
/// let error = Tower::with_rings(1).place_ring(Ring::new(2)).unwrap_err();
/// assert_eq!(error.to_string(), "ring 2 may not lie on the smaller ring 1");
/// assert_eq!(error.into_rule(), BrokenRule::LargerOnSmaller { ring: Ring::new(2), top: 1 });
/// ```
// Every call of the recursion returns a `Result`. With the details in a `Box`, that is one machine
// word, and the compiler can turn the second recursive call into a loop.
#[derive(Debug, PartialEq, Eq)]
pub struct RuleError(Box<BrokenRule>);

impl RuleError {
    /// Returns the rule that was broken.
    pub fn into_rule(self) -> BrokenRule {
        *self.0
    }
}

impl From<BrokenRule> for RuleError {
    // Tells the compiler that a refusal is rare, so that it makes the legal move the fast path.
    #[cold]
    fn from(rule: BrokenRule) -> RuleError {
        RuleError(Box::new(rule))
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            BrokenRule::EmptyTower => write!(f, "an empty tower has no ring to take"),
            BrokenRule::LargerOnSmaller { ring, top } => {
                let size = ring.size();
                write!(f, "ring {size} may not lie on the smaller ring {top}")
            }
        }
    }
}

impl Error for RuleError {}
