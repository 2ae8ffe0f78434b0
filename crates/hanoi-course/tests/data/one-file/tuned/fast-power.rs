//! # Powers by halving
//!
//! Multiplying twelve times is a slow way to find x to the 12th: it is the square of x to the 6th. Write `power`, which uses
//! this idea to raise `base` to `exp`, without `pow`. Any number to the power 0 is 1, and that includes 0.
//!
//! Hint: Division rounds down. Which factor goes missing when the exponent is odd?
//!
//! Hint: Keep the result of the smaller call in a variable, so that you need only one call.

/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    if exp == 0 {
        return 1;
    }
    let half = power(base, exp / 2);
    if exp % 2 == 0 {
        half * half
    } else {
        half * half * base
    }
}

fn main() {
    for exp in 0..=17 {
        for base in [2, 3, 1, 0, -1, -2] {
            power(base, exp);
        }
    }
}
