// expect: fail at 10, 16, 17: the last move has no newline, and the second call starts from `fr` in place of `h`
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let mut lines = Vec::new();
    solve(n, fr, to, h, &mut lines);
    lines.join("\n")
}

fn solve(n: u32, fr: u8, to: u8, h: u8, lines: &mut Vec<String>) {
    if n > 0 {
        solve(n - 1, fr, h, to, lines);
        lines.push(format!("{fr} --> {to}"));
        solve(n - 1, fr, to, h, lines);
    }
}
