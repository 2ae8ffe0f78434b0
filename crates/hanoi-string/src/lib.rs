//! Lesson 1: the recursion that returns its moves as text.
//!
//! ```
//! use hanoi_string::hanoi;
//!
//! // Two disks, from peg 1 to peg 3, with the help of peg 2.
//! assert_eq!(hanoi(2, 1, 3, 2), "1 --> 2\n1 --> 3\n2 --> 3\n");
//! ```
//!
//! The text doubles with each disk. [`write_moves`] writes it out without ever holding all of it.

mod lecture;
mod stream;

pub use lecture::hanoi;
pub use stream::write_moves;

/// The most disks that [`hanoi`] accepts. Their text alone is 512 MiB.
pub const MAX_DISKS: u32 = 26;

/// The text of the file that holds [`hanoi`], for showing it on a screen.
pub const SOURCE: &str = include_str!("lecture.rs");
