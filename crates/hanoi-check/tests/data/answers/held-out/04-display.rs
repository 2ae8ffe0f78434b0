// expect: pass
//! Exercise 04: lecture 1's function. The task is in `README.md`.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    Journey(n, fr, to, h).to_string()
}

struct Journey(u32, u8, u8, u8);

impl std::fmt::Display for Journey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Journey(n, fr, to, h) = *self;
        if n == 0 {
            return Ok(());
        }
        write!(f, "{}{fr} --> {to}\n{}", Journey(n - 1, fr, h, to), Journey(n - 1, h, to, fr))
    }
}
