//! # 66. All orders
//!
//! Three runners can finish in six orders, which are also called **permutations**. Any runner can come first, so a call has more than two
//! choices here, and tries them in a loop.
//!
//! Write `orders(items, chosen, found)`. No two items are equal. It must be a recursion, and it promises two things:
//!
//! - For each order of `items`, it adds one list to `found`: `chosen`, followed by the items in that order. The lists may come in any order.
//! - It leaves `chosen` as it was before the call.
//!
//! ## Example
//!
//! | `items` | `chosen` | Added to `found` |
//! |---|---|---|
//! | `[]` | `[]` | `[]` |
//! | `[1, 2]` | `[]` | `[1, 2]`, `[2, 1]` |
//! | `[1, 3]` | `[2]` | `[2, 1, 3]`, `[2, 3, 1]` |
//!
//! ## The Rust you need
//!
//! ```rust
//! let ages: &[u32] = &[30, 25, 7];
//! for index in 0..ages.len() {
//!     let mut others = ages.to_vec();
//!     let age = others.remove(index);
//!     assert_eq!(age, ages[index]);
//!     assert_eq!(others.len(), 2);
//! }
//! ```
//!
//! `to_vec` makes a copy that you may change. `remove` takes out the item at an index, and returns it. Where a slice is wanted, write `&others`.
//!
//! Hint: The base case is that of [exercise 65](../65-subsets/README.md).
//!
//! Hint: Suppose that the 2 of `[1, 2, 3]` comes next. What are `items` and `chosen` in the smaller call? And what must `chosen` be before you try the 3?
//!
//! Hint: For each index, make a list of the other items. Push the item onto `chosen`, make the call for the others, and pop it. All of that is inside the loop.
//!
//! Next: [exercise 67: flood fill](../67-flood/README.md).

/// Adds to `found` a list for each order of `items`: `chosen`, followed by the items in that order.
///
/// It leaves `chosen` as it was.
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    for index in 0..items.len() {
        let mut others = items.to_vec();
        chosen.push(others.remove(index));
        orders(&others, chosen, found);
        chosen.pop();
    }
}

/// The lists may come in any order.
fn compare_orders(chosen: Vec<u32>, mut found: Vec<Vec<u32>>) -> (Vec<u32>, Vec<Vec<u32>>) {
    found.sort();
    (chosen, found)
}

fn main() {
    let items = [1, 2, 3, 4, 5];
    for length in 0..=items.len() {
        orders(&items[..length], &mut Vec::new(), &mut Vec::new());
    }
    for taken in 1..=2 {
        for end in taken..=4 {
            orders(&items[taken..end], &mut items[..taken].to_vec(), &mut Vec::new());
        }
    }
    orders(&[8, 3, 6], &mut vec![7], &mut vec![vec![9]]);
}
