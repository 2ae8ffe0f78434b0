//! Exercise 62: Read a tree. The task is in `README.md`.

/// One node of a tree.
#[derive(Debug)]
pub struct Node {
    /// The number that it holds.
    pub key: i32,
    /// The tree on its left, which is `None` if that is empty.
    pub left: Option<Box<Node>>,
    /// The tree on its right.
    pub right: Option<Box<Node>>,
}

/// Returns how many nodes are on the longest way down from the top of `tree`.
pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    todo!("write `tree_height`, first for tree={tree:?}")
}
