//! # 57. Leave out a half
//!
//! To find a word in a dictionary, you open it in the middle. One look tells you which half the word must be in, and you never
//! open the other half. This is a **binary search**.
//!
//! Write `is_among(sorted, wanted)`, which says whether `wanted` is in the list. The list is in rising order. It must be a recursion.
//!
//! Call limit: 12
//!
//! ## Example
//!
//! | Call | Returns |
//! |---|---|
//! | `is_among(&[], 4)` | `false` |
//! | `is_among(&[2, 4, 6, 8, 10], 4)` | `true` |
//! | `is_among(&[2, 4, 6, 8, 10], 7)` | `false` |
//!
//! ## The Rust you need
//!
//! ```rust
//! let ages: &[i32] = &[7, 25, 30, 64];
//! assert_eq!(ages.len(), 4);
//! assert_eq!(&ages[..2], [7, 25]);
//! assert_eq!(&ages[2..], [30, 64]);
//! ```
//!
//! A range has its start, and stops before its end. So `..2` leaves out the item at index 2, and `2..` has it.
//!
//! Hint: There are two ways to know the answer at once. One gives `true`, and the other gives `false`.
//!
//! Hint: Each call must get a shorter list, also when the list has only one item. Does the middle item have to be in either half?
//!
//! Hint: Compare `wanted` with `sorted[middle]`, where `middle` is `sorted.len() / 2`. Unless they are equal, return the result for `&sorted[..middle]` or for `&sorted[middle + 1..]`.
//!
//! Next: [exercise 58: keep each answer](../58-stairs/README.md).

/// Returns whether `wanted` is one of the `sorted` numbers, which are in rising order.
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    if sorted.is_empty() {
        return false;
    }
    let middle = sorted.len() / 2;
    if wanted < sorted[middle] {
        is_among(&sorted[..middle], wanted)
    } else if wanted > sorted[middle] {
        is_among(&sorted[middle + 1..], wanted)
    } else {
        true
    }
}

fn main() {
    let even = |count: i32| Vec::from_iter((1..=count).map(|place| 2 * place));
    for count in (0..=7).chain([16]) {
        for wanted in 1..=2 * count + 1 {
            is_among(&even(count), wanted);
        }
    }
    for wanted in -6..=5 {
        is_among(&[-5, -5, -1, 0, 3, 3, 3, 4], wanted);
    }
    for wanted in [1, 2, 34, 63, 96, 120, 121] {
        is_among(&even(60), wanted);
    }
}
