//! Lesson 1: the recursion that returns its moves as text. This is the whole of `lecture.rs`:
//!
#![doc = concat!("```ignore\n", include_str!("lecture.rs"), "```")]
//!
//! The slide's function needs at least one disk. [`hanoi`] checks the number, and then calls it:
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

pub use stream::write_moves;

/// The most disks that [`hanoi`] accepts. Their text alone is 512 MiB.
pub const MAX_DISKS: u32 = 26;

/// The text of the file that holds the slide's function, for showing it on a screen.
#[doc(hidden)]
pub const SOURCE: &str = include_str!("lecture.rs");

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// Each move is one line, such as `1 --> 3`, and no disks give no text. The destination is the
/// **second** peg here. In lesson 2 it comes last.
///
/// # Panics
///
/// At once, if `n` is more than [`MAX_DISKS`]. [`write_moves`] goes further.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    assert!(n <= MAX_DISKS, "the text of {n} disks won't fit in memory");
    if n == 0 {
        return String::new();
    }
    lecture::hanoi(n, fr, to, h)
}
