//! The function on lecture 1's slide.

use crate::MAX_DISKS;

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// Each move is one line, such as `1 --> 3`. The destination is the **second** peg here.
/// In lesson 2 it comes last.
///
/// # Panics
///
/// At once, if `n` is more than [`MAX_DISKS`]. [`write_moves`](crate::write_moves) goes further.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 0 {
        return String::new(); // not on the slide
    }
    assert!(n <= MAX_DISKS, "the text of {n} disks won't fit in memory");
    if n == 1 {
        format!("{fr} --> {to}\n")
    } else {
        let help_sol1 = hanoi(n - 1, fr, h, to);
        let help_sol2 = hanoi(n - 1, h, to, fr);
        let my_move = format!("{fr} --> {to}\n");

        help_sol1 + &my_move + &help_sol2
    }
}
