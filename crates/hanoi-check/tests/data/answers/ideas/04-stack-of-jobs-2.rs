// expect: error[no-recursion]
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let mut output = String::new();
    let mut jobs = vec![(n, fr, to, h)];
    while let Some((size, a, b, c)) = jobs.pop() {
        if size == 1 {
            output += &format!("{a} --> {b}\n");
        } else {
            jobs.push((size - 1, c, b, a));
            jobs.push((1, a, b, c));
            jobs.push((size - 1, a, c, b));
        }
    }
    output
}
