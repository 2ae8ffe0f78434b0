// expect: fail at 5: the helper that makes the indent stops at 1 as well as 0, so every deeper line is one level short
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

fn spaces(levels: usize) -> String {
    if levels <= 1 {
        return String::new();
    }
    spaces(levels - 1) + "  "
}

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut parts = vec![format!("{}call hanoi({n}, {fr}, {to}, {h})\n", spaces(depth))];
    if n != 1 {
        parts.push(trace(n - 1, fr, h, to, depth + 1));
    }
    parts.push(format!("{}{fr} --> {to}\n", spaces(depth + 1)));
    if n != 1 {
        parts.push(trace(n - 1, h, to, fr, depth + 1));
    }
    parts.push(format!("{}return\n", spaces(depth)));
    parts.concat()
}
