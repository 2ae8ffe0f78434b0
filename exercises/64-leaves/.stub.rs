//! Exercise 64: Drop the leaves. The task is in `README.md`.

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

/// Takes out of `tree` each node that has no node under it at the start.
pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    todo!("write `drop_leaves`, first for tree={tree:?}")
}
