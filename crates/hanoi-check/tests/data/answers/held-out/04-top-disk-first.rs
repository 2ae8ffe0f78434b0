// expect: fail at 11, 12, 13: the top disk is parked and the rest is moved, which lays larger disks on the smallest
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{} --> {}\n", fr, to)
    } else {
        let park = hanoi(1, fr, h, to);
        let rest = hanoi(n - 1, fr, to, h);
        let fetch = hanoi(1, h, to, fr);
        park + &rest + &fetch
    }
}
