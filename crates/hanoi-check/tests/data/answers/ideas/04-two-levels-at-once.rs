// expect: pass
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let step = |a: u8, b: u8| format!("{a} --> {b}\n");
    match n {
        0 => String::new(),
        1 => step(fr, to),
        _ => [
            hanoi(n - 2, fr, to, h),
            step(fr, h),
            hanoi(n - 2, to, h, fr),
            step(fr, to),
            hanoi(n - 2, h, fr, to),
            step(h, to),
            hanoi(n - 2, fr, to, h),
        ]
        .concat(),
    }
}
