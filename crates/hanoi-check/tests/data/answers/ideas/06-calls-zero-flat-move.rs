// expect: fail at 13, 15: a call for one disk traces further calls for 0 disks, and the move is not indented further than its call
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

fn row(depth: usize, words: String) -> String {
    "  ".repeat(depth) + &words + "\n"
}

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut t = row(depth, format!("call hanoi({n}, {fr}, {to}, {h})"));
    if n > 0 {
        t += &trace(n - 1, fr, h, to, depth + 1);
        t += &row(depth, format!("{fr} --> {to}"));
        t += &trace(n - 1, h, to, fr, depth + 1);
    }
    t += &row(depth, "return".to_string());
    t
}
