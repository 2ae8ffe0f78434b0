// expect: pass
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{fr} --> {to}\n");
    }
    let away = hanoi(n - 1, fr, h, to);
    let digit = |peg: u8| (b'0' + peg) as char;
    let onto: String = away
        .chars()
        .map(|c| match c {
            _ if c == digit(fr) => digit(h),
            _ if c == digit(h) => digit(to),
            _ if c == digit(to) => digit(fr),
            _ => c,
        })
        .collect();
    format!("{away}{fr} --> {to}\n{onto}")
}
