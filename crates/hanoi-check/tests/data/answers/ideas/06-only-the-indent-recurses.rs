// expect: error[no-recursion]
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut out = String::new();
    let mut frames = vec![(0, n, fr, to, h, depth)];
    while let Some((stage, n, a, b, c, d)) = frames.pop() {
        if stage == 0 {
            out += &format!("{}call hanoi({n}, {a}, {b}, {c})\n", spaces(d));
            frames.push((1, n, a, b, c, d));
            if n > 1 {
                frames.push((0, n - 1, a, c, b, d + 1));
            }
        } else if stage == 1 {
            out += &format!("{}{a} --> {b}\n", spaces(d + 1));
            frames.push((2, n, a, b, c, d));
            if n > 1 {
                frames.push((0, n - 1, c, b, a, d + 1));
            }
        } else {
            out += &format!("{}return\n", spaces(d));
        }
    }
    out
}

fn spaces(depth: usize) -> String {
    if depth == 0 { String::new() } else { spaces(depth - 1) + "  " }
}
