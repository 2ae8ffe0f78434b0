//! # 56. Halve the problem
//!
//! 2¹⁰ is 2 × 2⁹, and a recursion that works like that needs eleven calls. But 2¹⁰ is also 2⁵ × 2⁵. A call that **halves**
//! its problem gets to the base case much sooner: from 1,000 in ten steps.
//!
//! `fast_power(base, exponent)` has its base case, and the case of an odd exponent. Write the case of an even one.
//! Every result fits in a `u64`.
//!
//! Call limit: 16
//!
//! ## Example
//!
//! | Call | Returns |
//! |---|---|
//! | `fast_power(3, 0)` | 1 |
//! | `fast_power(3, 2)` | 9 |
//! | `fast_power(3, 4)` | 81 |
//!
//! ## The Rust you need
//!
//! Nothing is new. `exponent % 2` is 1 for an odd number, and `/` divides. `^` is not a power in Rust, and you need none.
//!
//! Hint: Look at the last two rows of the example. How do you get 81 from 9?
//!
//! Hint: 2⁵ stands twice in 2⁵ × 2⁵. How often do you have to work it out?
//!
//! Hint: Make one call, for `exponent / 2`, and keep its result in a variable. Return that times itself.
//!
//! Next: [exercise 57: leave out a half](../57-binary-search/README.md).

/// Returns `base` to the power of `exponent`.
pub fn fast_power(base: u64, exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if exponent % 2 == 1 {
        return base * fast_power(base, exponent - 1);
    }
    // task: work out the power for an even exponent, using half of that exponent
    let half = fast_power(base, exponent / 2);
    half * half
    // end
}

fn main() {
    for exponent in 0..=16 {
        fast_power(3, exponent);
        fast_power(10, exponent);
    }
    for (base, exponent) in [(2, 20), (2, 31), (2, 32), (2, 63), (3, 40), (7, 21), (0, 17), (1, 50)]
    {
        fast_power(base, exponent);
    }
}
