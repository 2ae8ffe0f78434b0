// expect: fail at 13: the text of the first smaller tower is used again for the second, which needs other pegs
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let step = format!("{fr} --> {to}\n");
    if n == 1 {
        return step;
    }
    let smaller = hanoi(n - 1, fr, h, to);
    format!("{smaller}{step}{smaller}")
}
