// expect: fail at 17, 18: depth is treated as a count of calls so far, so the second call is one level too deep
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut depth = depth;
    let pad = "  ".repeat(depth);
    let mut log = format!("{pad}call hanoi({n}, {fr}, {to}, {h})\n");
    if n > 1 {
        depth += 1;
        log += &trace(n - 1, fr, h, to, depth);
    }
    log += &format!("{pad}  {fr} --> {to}\n");
    if n > 1 {
        depth += 1;
        log += &trace(n - 1, h, to, fr, depth);
    }
    log + &pad + "return\n"
}
