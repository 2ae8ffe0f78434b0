// expect: pass
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut lines = Vec::new();
    for line in block(n, [fr, to, h]) {
        lines.push(format!("{:width$}{line}\n", "", width = 2 * depth));
    }
    lines.concat()
}

fn block(n: u32, [fr, to, h]: [u8; 3]) -> Vec<String> {
    let mut body = vec![format!("{fr} --> {to}")];
    if n > 1 {
        body = [block(n - 1, [fr, h, to]), body, block(n - 1, [h, to, fr])].concat();
    }
    std::iter::once(format!("call hanoi({n}, {fr}, {to}, {h})"))
        .chain(body.iter().map(|line| format!("  {line}")))
        .chain(["return".to_string()])
        .collect()
}
