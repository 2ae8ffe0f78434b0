//! Solution 61: Change a list.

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
