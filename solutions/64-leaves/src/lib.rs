//! Solution 64: Drop the leaves.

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
    match tree {
        None => {}
        Some(node) => {
            // This look comes first, since the calls can turn the node into a leaf.
            if node.left.is_none() && node.right.is_none() {
                *tree = None;
            } else {
                drop_leaves(&mut node.left);
                drop_leaves(&mut node.right);
            }
        }
    }
}
