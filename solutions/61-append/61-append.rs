//! # 61. Change a list
//!
//! Write `append(list, value)`, which adds a node with `value` at the **end** of a linked list. It returns nothing: it changes the list
//! that it is given. It must be a recursion.
//!
//! ## Example
//!
//! | The list before | `value` | The list after |
//! |---|---|---|
//! | empty | 9 | 9 |
//! | 4 → 7 | 9 | 4 → 7 → 9 |
//!
//! ## The Rust you need
//!
//! ```rust
//! struct Pet {
//!     age: u32,
//!     toy: Option<String>,
//! }
//!
//! fn adopt(basket: &mut Option<Box<Pet>>) {
//!     *basket = Some(Box::new(Pet { age: 1, toy: None }));
//! }
//!
//! let mut basket = None;
//! adopt(&mut basket);
//! assert!(basket.is_some());
//! ```
//!
//! `basket` is a `&mut`, so it points at the caller's own place, and `*basket = ...` fills that place. The new value is built from the
//! inside out: the struct with all its fields, a `Box` around it, and `Some` around that.
//!
//! Hint: At which list can the new node go right here, with no call?
//!
//! Hint: The end of a list is also the end of its rest. Don't look ahead for the last node: go on until the list that you are given is `None`.
//!
//! Hint: Write `match list`. For `None`, assign the new node to `*list`. For `Some(node)`, call `append(&mut node.next, value)`.
//!
//! Next: [exercise 62: read a tree](../62-height/README.md).

/// One node of a linked list.
#[derive(Debug)]
pub struct Node {
    /// The number that it holds.
    pub value: i32,
    /// The rest of the list, or `None` if this node is the last.
    pub next: Option<Box<Node>>,
}

/// Adds a node with this `value` at the end of `list`.
pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            let last = Node { value, next: None };
            *list = Some(Box::new(last));
        }
        Some(node) => append(&mut node.next, value),
    }
}

fn main() {
    fn linked(values: &[i32]) -> Option<Box<Node>> {
        let (&value, rest) = values.split_first()?;
        Some(Box::new(Node { value, next: linked(rest) }))
    }

    let values = [4, 7, 2, -3, 0, 7, 7, 100];
    for length in 0..=values.len() {
        for value in [9, 14, 7, 0] {
            append(&mut linked(&values[..length]), value);
        }
    }
}
