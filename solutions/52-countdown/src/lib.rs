//! Solution 52: The smaller call.

/// Returns the numbers from `n` down to 1, each with a space after it, and then `go`.
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let rest = countdown(n - 1);
    format!("{n} {rest}")
}
