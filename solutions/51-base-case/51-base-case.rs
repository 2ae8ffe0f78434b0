//! # 51. Where to stop
//!
//! Four books can stand on a shelf in 4 × 3 × 2 × 1 = 24 orders. That product is the **factorial** of 4. It has a
//! smaller problem of the same kind inside it, since 3 × 2 × 1 is the factorial of 3. So `factorial(n)` can be
//! `n * factorial(n - 1)`. A function that calls itself like this is a **recursion**.
//!
//! The calls have to stop somewhere. An input that the function answers at once, with no call, is a **base case**.
//!
//! `factorial(n)` is written already, except for its base case. Add it. `n` is from 0 to 20.
//!
//! ## Example
//!
//! | Call | Returns |
//! |---|---|
//! | `factorial(0)` | 1 |
//! | `factorial(1)` | 1 |
//! | `factorial(4)` | 24 |
//!
//! ## The Rust you need
//!
//! ```rust
//! fn price(age: u64) -> u64 {
//!     if age == 100 {
//!         return 0;
//!     }
//!     2 * age
//! }
//! assert_eq!(price(100), 0); // "these two are equal"
//! assert_eq!(price(7), 14);
//! ```
//!
//! - `age: u64` is a parameter that holds a whole number. It can't go below 0. `-> u64` says that such a number comes back.
//! - `return` leaves the function at once. Otherwise the function returns its last expression, which has **no semicolon**.
//! - `todo!(...)` marks code that is still missing. Replace the whole line.
//!
//! Hint: `factorial(3)` calls `factorial(2)`, which calls `factorial(1)`. Which is the smallest `n` that the function has to answer?
//!
//! Hint: The result of the base case is multiplied into every other result. What would become of those if it were 0?
//!
//! Hint: Start with `if n == 0 {`, and return what the example has for that call.
//!
//! Next: [exercise 52: the smaller call](../52-countdown/README.md).

/// Returns the product of the numbers from 1 to `n`.
pub fn factorial(n: u64) -> u64 {
    // task: stop at the smallest input, and return its result
    if n == 0 {
        return 1;
    }
    // end
    n * factorial(n - 1)
}

fn main() {
    for n in 0..=20 {
        factorial(n);
    }
}
