//! Exercise 54: Carry the answer along. The task is in `README.md`.

/// Returns the number that has the digits of `n` in the opposite order.
pub fn backwards(n: u64) -> u64 {
    todo!("write `backwards`, first for n={n:?}")
}
