// expect: fail at 12, 17, 18: the depth is raised before each call and never lowered, so the second call is a level too deep
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut level = depth;
    let pad = "  ".repeat(depth);
    let mut t = format!("{pad}call hanoi({n}, {fr}, {to}, {h})\n");
    if n > 1 {
        level += 1;
        t += &trace(n - 1, fr, h, to, level);
    }
    t += &format!("{pad}  {fr} --> {to}\n");
    if n > 1 {
        level += 1;
        t += &trace(n - 1, h, to, fr, level);
    }
    t + &pad + "return\n"
}
