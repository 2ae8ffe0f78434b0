// expect: fail at 13, 14: the smaller traces are indented by the caller and are also given a greater depth
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let tab = "  ".repeat(depth);
    let child = |a: u8, b: u8, c: u8| -> String {
        if n == 1 {
            return String::new();
        }
        let inner = trace(n - 1, a, b, c, depth + 1);
        inner.lines().map(|l| format!("  {l}\n")).collect()
    };
    let before = child(fr, h, to);
    let after = child(h, to, fr);
    format!("{tab}call hanoi({n}, {fr}, {to}, {h})\n{before}{tab}  {fr} --> {to}\n{after}{tab}return\n")
}
