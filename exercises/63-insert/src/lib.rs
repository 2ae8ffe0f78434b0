//! Exercise 63: Grow a search tree. The task is in `README.md`.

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

/// Adds `key` to the search `tree`, unless it is there already.
pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    todo!("write `insert_key`, first for tree={tree:?}, key={key:?}")
}
