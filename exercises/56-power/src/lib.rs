//! Exercise 56: Halve the problem. The task is in `README.md`.

/// Returns `base` to the power of `exponent`.
pub fn fast_power(base: u64, exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if exponent % 2 == 1 {
        return base * fast_power(base, exponent - 1);
    }
    todo!("work out the power for an even exponent, using half of that exponent")
}
