// expect: pass
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 0 {
        return String::new();
    }
    let there = hanoi(n - 1, fr, h, to);
    let mut back = String::new();
    for c in there.chars() {
        back.push(match c.to_digit(10).map(|d| d as u8) {
            Some(p) if p == fr => (b'0' + h) as char,
            Some(p) if p == h => (b'0' + to) as char,
            Some(_) => (b'0' + fr) as char,
            None => c,
        });
    }
    format!("{there}{fr} --> {to}\n{back}")
}
