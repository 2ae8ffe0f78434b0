// expect: fail at 13: the own move is assigned with `=`, which overwrites the moves of the first call
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let mut log = String::new();
    let above = n - 1;
    if above != 0 {
        log += &hanoi(above, fr, h, to);
    }
    log = arrow(fr, to);
    if above != 0 {
        log += &hanoi(above, h, to, fr);
    }
    log
}

fn arrow(a: u8, b: u8) -> String {
    a.to_string() + " --> " + &b.to_string() + "\n"
}
