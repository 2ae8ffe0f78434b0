// expect: fail at 10, 14, 15: the base case always moves from peg 1 to peg 3, and the largest disk's move is added after both smaller towers
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let mut steps = String::new();
    if n == 1 {
        steps.push_str("1 --> 3\n");
        return steps;
    }
    steps.push_str(&hanoi(n - 1, fr, h, to));
    steps.push_str(&hanoi(n - 1, h, to, fr));
    steps.push_str(&format!("{fr} --> {to}\n"));
    steps
}
