//! Lesson 2: the recursion that really moves rings, on towers passed by reference. This is the
//! whole of `lecture.rs`:
//!
#![doc = concat!("```ignore\n", include_str!("lecture.rs"), "```")]
//!
//! The slide's function needs at least one ring. [`hanoi`] checks the number, and then calls it:
//!
//! ```
//! use hanoi_towers::{Tower, hanoi};
//!
//! let mut left = Tower::with_rings(3);
//! let mut middle = Tower::new();
//! let mut right = Tower::new();
//!
//! hanoi(3, &mut left, &mut middle, &mut right)?;
//!
//! assert_eq!(left.sizes(), []);
//! assert_eq!(right.sizes(), [3, 2, 1]);
//! # Ok::<(), hanoi_towers::RuleError>(())
//! ```
//!
//! The lesson is [`Ring`], [`Tower`] and [`hanoi`]. The rest of the course builds on them:
//! a [`Position`] is three towers on their [`Peg`]s, and a [`Puzzle`] says which tower goes where.

// The lesson.
mod lecture;
mod ring;
mod rule;
mod tower;

pub use ring::Ring;
pub use rule::{BrokenRule, RuleError};
pub use tower::Tower;

// What the rest of the course needs.
mod model;
#[doc(hidden)]
pub mod support;

pub use model::peg::{Move, Peg};
pub use model::position::{MoveError, Position, move_ring};
pub use model::puzzle::{MAX_DISKS, Puzzle, PuzzleError};

/// The text of the file that holds the slide's function, for showing it on a screen.
#[doc(hidden)]
pub const SOURCE: &str = include_str!("lecture.rs");

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// The destination comes **last** here. In lesson 1 it comes second. For no rings, nothing moves.
///
/// # Errors
///
/// Stops at the first move that breaks a rule: when `src` has fewer than `n` rings, or when a
/// smaller ring on another tower is in the way. The moves before that one stay made.
///
/// # Limits
///
/// The calls go `n` deep before any ring moves, so an `n` in the tens of thousands overflows the
/// stack. The course stops at [`MAX_DISKS`], which would already take centuries.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 0 {
        return Ok(());
    }
    lecture::hanoi(n, src, spr, dst)
}
