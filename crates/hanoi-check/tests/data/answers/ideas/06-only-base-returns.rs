// expect: fail at 16: only the base case writes a return line, as if the calls that wait never ended
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let gap = "  ".repeat(depth);
    let start = format!("{gap}call hanoi({n}, {fr}, {to}, {h})\n");
    let own = format!("{gap}  {fr} --> {to}\n");
    if n == 1 {
        return format!("{start}{own}{gap}return\n");
    }
    let before = trace(n - 1, fr, h, to, depth + 1);
    let after = trace(n - 1, h, to, fr, depth + 1);
    format!("{start}{before}{own}{after}")
}
