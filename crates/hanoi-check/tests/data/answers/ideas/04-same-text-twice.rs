// expect: fail at 16: the text of the first smaller journey is reused for the second, which has different pegs
//! Exercise 04: lecture 1's function. The task is in `README.md`.

fn line(a: u8, b: u8) -> String {
    format!("{} --> {}\n", a, b)
}

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        line(fr, to)
    } else {
        let smaller = hanoi(n - 1, fr, h, to);
        format!("{}{}{}", smaller, line(fr, to), smaller)
    }
}
