//! Exercise 51: Where to stop. The task is in `README.md`.

// Delete the next line when no `todo!` is left, so that the compiler can warn you.
#![allow(unreachable_code, unused_variables)]

/// Returns the product of the numbers from 1 to `n`.
pub fn factorial(n: u64) -> u64 {
    todo!("stop at the smallest input, and return its result");
    n * factorial(n - 1)
}
