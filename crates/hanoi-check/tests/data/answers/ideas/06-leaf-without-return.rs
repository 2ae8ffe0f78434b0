// expect: fail at 10, 15: a call for one disk has no return line, and the larger call's move is not indented further
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let call = line(depth, format!("call hanoi({n}, {fr}, {to}, {h})"));
    if n == 1 {
        return call + &line(depth + 1, format!("{fr} --> {to}"));
    }
    [
        call,
        trace(n - 1, fr, h, to, depth + 1),
        line(depth, format!("{fr} --> {to}")),
        trace(n - 1, h, to, fr, depth + 1),
        line(depth, "return".to_string()),
    ]
    .concat()
}

fn line(level: usize, words: String) -> String {
    format!("{}{}\n", "  ".repeat(level), words)
}
