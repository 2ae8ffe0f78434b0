// expect: fail at 10, 15: the single move always names pegs 1 and 3, and the last line has no newline
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let mut lines = Vec::new();
    solve(n, fr, to, h, &mut lines);
    lines.join("\n")
}

fn solve(n: u32, a: u8, b: u8, via: u8, lines: &mut Vec<String>) {
    if n == 1 {
        lines.push("1 --> 3".to_string());
    } else {
        solve(n - 1, a, via, b, lines);
        lines.push(format!("{a} --> {b}"));
        solve(n - 1, via, b, a, lines);
    }
}
