// expect: fail at 9, 11: the move is written before the first smaller call, and lacks its two extra spaces
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut out = line(depth, format!("call hanoi({n}, {fr}, {to}, {h})"));
    out += &line(depth, format!("{fr} --> {to}"));
    if n >= 2 {
        out += &trace(n - 1, fr, h, to, depth + 1);
        out += &trace(n - 1, h, to, fr, depth + 1);
    }
    out += &line(depth, "return".to_string());
    out
}

fn line(depth: usize, words: String) -> String {
    "  ".repeat(depth) + &words + "\n"
}
