//! Exercise 52: The smaller call. The task is in `README.md`.

/// Returns the numbers from `n` down to 1, each with a space after it, and then `go`.
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    todo!("count down from n, using the countdown that is one shorter")
}
