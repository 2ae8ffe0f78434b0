// expect: pass
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let pad = "  ".repeat(depth);
    let inner = body(n, [fr, to, h], depth + 1);
    format!("{pad}call hanoi({n}, {fr}, {to}, {h})\n{inner}{pad}return\n")
}

fn body(n: u32, [fr, to, h]: [u8; 3], depth: usize) -> String {
    let smaller = |a, b, c| (n > 1).then(|| trace(n - 1, a, b, c, depth)).unwrap_or_default();
    let own = format!("{}{fr} --> {to}\n", "  ".repeat(depth));
    smaller(fr, h, to) + &own + &smaller(h, to, fr)
}
