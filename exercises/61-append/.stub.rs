//! Exercise 61: Change a list. The task is in `README.md`.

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
    todo!("write `append`, first for list={list:?}, value={value:?}")
}
