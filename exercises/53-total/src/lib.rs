//! Exercise 53: A shorter list. The task is in `README.md`.

/// Returns the sum of the `numbers`.
pub fn total(numbers: &[i32]) -> i32 {
    todo!("write `total`, first for numbers={numbers:?}")
}
