// expect: fail at 9: the inclusive range makes one level of indent too many
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut margin = String::new();
    for _ in 0..=depth {
        margin.push_str("  ");
    }
    let (before, after) = match n {
        1 => (String::new(), String::new()),
        _ => (trace(n - 1, fr, h, to, depth + 1), trace(n - 1, h, to, fr, depth + 1)),
    };
    [
        format!("{margin}call hanoi({n}, {fr}, {to}, {h})\n"),
        before,
        format!("{margin}  {fr} --> {to}\n"),
        after,
        format!("{margin}return\n"),
    ]
    .concat()
}
