//! # 65. All subsets
//!
//! Read [lesson 6](../../docs/lesson-6-choices-and-grids.md) first.
//!
//! A **subset** of a list has some of its items, perhaps none and perhaps all. Each item is one choice: it is in, or it is out.
//!
//! `subsets(items, chosen, found)` makes those choices. `chosen` has the items that earlier calls have taken, and `items` has those that
//! are still to be decided. The function promises two things:
//!
//! - For each subset of `items`, it adds one list to `found`: `chosen`, followed by that subset. The lists may come in any order.
//! - It leaves `chosen` **as it was before the call**.
//!
//! The base case is written, and so is the call that leaves the first item out. Write the other choice.
//!
//! ## Example
//!
//! | `items` | `chosen` | Added to `found` |
//! |---|---|---|
//! | `[]` | `[]` | `[]` |
//! | `[2]` | `[1]` | `[1]`, `[1, 2]` |
//! | `[1, 2]` | `[]` | `[]`, `[2]`, `[1]`, `[1, 2]` |
//!
//! ## The Rust you need
//!
//! ```rust
//! let mut plates = vec![30];
//! plates.push(25);
//! assert_eq!(plates, [30, 25]);
//! plates.pop();
//! assert_eq!(plates, [30]);
//! ```
//!
//! A `Vec` is a list that can grow and shrink at its end. `chosen` and `found` are `&mut`, so all the calls share them. Pass them on by their names alone.
//!
//! Hint: The call that you need is the same as the one that is there. What must be different when it is made?
//!
//! Hint: Your caller goes on with the same `chosen` after you return. What have you left in it?
//!
//! Hint: There are three steps: push `items[0]` onto `chosen`, make the call for `rest`, and pop it again.
//!
//! Next: if you came here to warm up, go back to [exercise 21](../21-exact-change/README.md). Otherwise go to [exercise 66: all orders](../66-orders/README.md).

/// Adds to `found` a list for each subset of `items`: `chosen`, followed by that subset.
///
/// It leaves `chosen` as it was.
pub fn subsets(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    let rest = &items[1..];
    // Without the first item.
    subsets(rest, chosen, found);
    // With the first item.
    // task: find the subsets that have the first item
    chosen.push(items[0]);
    subsets(rest, chosen, found);
    chosen.pop();
    // end
}

/// The lists may come in any order.
fn compare_subsets(chosen: Vec<u32>, mut found: Vec<Vec<u32>>) -> (Vec<u32>, Vec<Vec<u32>>) {
    found.sort();
    (chosen, found)
}

fn main() {
    let items = [1, 2, 3, 4, 5];
    for length in 0..=items.len() {
        subsets(&items[..length], &mut Vec::new(), &mut Vec::new());
    }
    for taken in 1..=2 {
        for end in taken..=4 {
            subsets(&items[taken..end], &mut items[..taken].to_vec(), &mut Vec::new());
        }
    }
    subsets(&[8, 3, 6], &mut vec![7], &mut vec![vec![9]]);
}
