//! Lesson 2: the recursion that really moves rings, on towers passed by reference.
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

#[cfg(feature = "cli")]
pub mod cli;
mod lecture;
mod peg;
mod position;
mod puzzle;
#[cfg(feature = "record")]
pub mod record;
mod ring;
mod rule;
mod tower;

pub use lecture::hanoi;
pub use peg::{Move, Peg};
pub use position::{MoveError, Position};
pub use puzzle::{MAX_DISKS, Puzzle, PuzzleError};
pub use ring::Ring;
pub use rule::{BrokenRule, RuleError};
pub use tower::Tower;

/// The text of the file that holds [`hanoi`], for showing it on a screen.
pub const SOURCE: &str = include_str!("lecture.rs");
