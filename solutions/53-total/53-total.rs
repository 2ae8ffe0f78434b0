//! # 53. A shorter list
//!
//! A problem can be smaller without a smaller number. A list has a first item and a **rest**, and the rest is a list too.
//!
//! Write `total(numbers)`, which returns their sum. It must be a recursion, so write both the base case and the call.
//!
//! ## Example
//!
//! | Call | Returns |
//! |---|---|
//! | `total(&[])` | 0 |
//! | `total(&[5, -2])` | 3 |
//! | `total(&[4, 5, -2])` | 7 |
//!
//! ## The Rust you need
//!
//! ```rust
//! let ages: &[i32] = &[30, 25, 7];
//! assert_eq!(ages[0], 30);
//! assert_eq!(&ages[1..], [25, 7]);
//! assert!(!ages.is_empty());
//! ```
//!
//! `&[i32]` is a **slice**: a view of some whole numbers, which may be negative. `&ages[1..]` is the view from the second
//! item on. It copies nothing, so you need no index as a second parameter.
//!
//! Hint: Which list has no first item? What is its sum?
//!
//! Hint: Suppose that you know the sum of `[5, -2]`. What do you still have to do for `[4, 5, -2]`?
//!
//! Hint: If `numbers.is_empty()`, return 0. Otherwise add `numbers[0]` to the total of `&numbers[1..]`.
//!
//! Next: [exercise 54: carry the answer along](../54-backwards/README.md).

/// Returns the sum of the `numbers`.
pub fn total(numbers: &[i32]) -> i32 {
    if numbers.is_empty() {
        return 0;
    }
    numbers[0] + total(&numbers[1..])
}

fn main() {
    let numbers = [4, 7, 20, -3, 0, 7, 7, 100, -50, 9, 1, 6];
    for start in 0..numbers.len() {
        for end in start..=numbers.len() {
            total(&numbers[start..end]);
        }
    }
}
