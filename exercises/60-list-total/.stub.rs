//! Exercise 60: Read a list. The task is in `README.md`.

// Delete the next line when no `todo!` is left, so that the compiler can warn you.
#![allow(unused_variables)]

/// One node of a linked list.
#[derive(Debug)]
pub struct Node {
    /// The number that it holds.
    pub value: i32,
    /// The rest of the list, or `None` if this node is the last.
    pub next: Option<Box<Node>>,
}

/// Returns the sum of the values in `list`.
pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            todo!("add this node's value to the total of the rest")
        }
    }
}
