// expect: fail at 16: only a call for one disk writes `return`, as though the others never ended
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let sp = " ".repeat(2 * depth);
    let call = format!("{sp}call hanoi({n}, {fr}, {to}, {h})\n");
    let mv = format!("{sp}  {fr} --> {to}\n");
    if n == 1 {
        return format!("{call}{mv}{sp}return\n");
    }
    let one = trace(n - 1, fr, h, to, depth + 1);
    let two = trace(n - 1, h, to, fr, depth + 1);
    format!("{call}{one}{mv}{two}")
}
