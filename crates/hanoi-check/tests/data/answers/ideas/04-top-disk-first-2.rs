// expect: fail at 11, 12, 13: it moves the top disk aside and then the other disks as a tower, but those cannot use the peg where the smallest disk lies
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{fr} --> {to}\n");
    }
    let aside = hanoi(1, fr, h, to);
    let others = hanoi(n - 1, fr, to, h);
    let back = hanoi(1, h, to, fr);
    aside + &others + &back
}
