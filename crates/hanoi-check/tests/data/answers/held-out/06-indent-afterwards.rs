// expect: pass
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut body = format!("  {fr} --> {to}\n");
    if n > 1 {
        body = trace(n - 1, fr, h, to, 1) + &body + &trace(n - 1, h, to, fr, 1);
    }
    format!("call hanoi({n}, {fr}, {to}, {h})\n{body}return\n")
        .lines()
        .map(|line| "  ".repeat(depth) + line + "\n")
        .collect()
}
