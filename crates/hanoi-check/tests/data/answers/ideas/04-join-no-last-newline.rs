// expect: fail at 9, 19: join puts newlines only between the moves, so the last line has none
//! Exercise 04: lecture 1's function. The task is in `README.md`.

fn solve(n: u32, source: u8, target: u8, spare: u8, lines: &mut Vec<String>) {
    if n == 0 {
        return;
    }
    solve(n - 1, source, spare, target, lines);
    lines.push(format!("{source} --> {target}"));
    solve(n - 1, spare, target, source, lines);
}

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let mut lines = Vec::new();
    solve(n, fr, to, h, &mut lines);
    lines.join("\n")
}
