//! Exercise 57: Leave out a half. The task is in `README.md`.

/// Returns whether `wanted` is one of the `sorted` numbers, which are in rising order.
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    todo!("write `is_among`, first for sorted={sorted:?}, wanted={wanted:?}")
}
