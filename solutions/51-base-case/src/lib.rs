//! Solution 51: Where to stop.

/// Returns the product of the numbers from 1 to `n`.
pub fn factorial(n: u64) -> u64 {
    if n == 0 {
        return 1;
    }
    n * factorial(n - 1)
}
