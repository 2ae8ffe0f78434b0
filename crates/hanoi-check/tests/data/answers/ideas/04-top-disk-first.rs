// expect: fail at 11, 12, 13: it parks the top disk and moves the other n - 1 as a tower, though the helper is then blocked
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{} --> {}\n", fr, to);
    }
    let park = hanoi(1, fr, h, to);
    let others = hanoi(n - 1, fr, to, h);
    let back = hanoi(1, h, to, fr);
    park + &others + &back
}
