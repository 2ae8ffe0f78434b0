//! # 54. Carry the answer along
//!
//! Write `backwards(n)`, which returns the number that has the digits of `n` in the opposite order. `n` has at most 12 digits.
//!
//! It is easy to take the last digit off a number, and easy to put a digit at the end of another. So move them over one by one:
//!
//! | Left to do | Done so far |
//! |---|---|
//! | 472 | 0 |
//! | 47 | 2 |
//! | 4 | 27 |
//! | 0 | 274 |
//!
//! Each row is one call. But `backwards` has only one parameter, and its first line must stay as it is. So write a **helper**:
//! a second function, which has a parameter for each column, and which is the recursion. `backwards` only starts it.
//!
//! A parameter that carries the answer so far is an **accumulator**. A call whose result is returned as it is, with no work left
//! to do, is a **tail call**.
//!
//! ## Example
//!
//! | Call | Returns |
//! |---|---|
//! | `backwards(0)` | 0 |
//! | `backwards(472)` | 274 |
//! | `backwards(1200)` | 21 |
//!
//! ## The Rust you need
//!
//! ```rust
//! pub fn square(side: u64) -> u64 {
//!     area(side, side)
//! }
//!
//! fn area(width: u64, height: u64) -> u64 {
//!     width * height
//! }
//! assert_eq!(square(3), 9);
//! assert_eq!(472 % 10, 2);
//! assert_eq!(472 / 10, 47);
//! ```
//!
//! A helper stands beside your function, and needs no `pub`. It needs a name of its own, even if it has other parameters.
//! `%` gives the remainder, and `/` rounds down.
//!
//! Hint: In which row of the table is there nothing left to do? Where is the answer then?
//!
//! Hint: From one row to the next, 47 becomes 4, and 2 becomes 27. Write each of those as a calculation.
//!
//! Hint: Write `fn move_digits(left: u64, done: u64) -> u64`. If `left` is 0, it returns `done`. Otherwise it calls itself with `left / 10` and `done * 10 + left % 10`.
//!
//! Next: [exercise 55: matching brackets](../55-brackets/README.md).

/// Returns the number that has the digits of `n` in the opposite order.
pub fn backwards(n: u64) -> u64 {
    move_digits(n, 0)
}

/// Returns `done` with the digits of `left` after it, the last of them first.
fn move_digits(left: u64, done: u64) -> u64 {
    if left == 0 {
        return done;
    }
    move_digits(left / 10, done * 10 + left % 10)
}

fn main() {
    for n in [0, 1, 7, 9, 12, 19, 20, 47, 55, 91, 100, 123, 305, 472, 1200, 1001, 9876, 10203] {
        backwards(n);
    }
    for n in [123_456, 7_000_001, 98_765_432, 123_456_789_012, 900_000_000_000, 100_000_000_009] {
        backwards(n);
    }
}
