//! Solution 62: Read a tree.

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
    match tree {
        None => 0,
        Some(node) => {
            let left = tree_height(&node.left);
            let right = tree_height(&node.right);
            1 + left.max(right)
        }
    }
}
