//! Solution 63: Grow a search tree.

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
    match tree {
        None => *tree = Some(Box::new(Node { key, left: None, right: None })),
        Some(node) => {
            if key < node.key {
                insert_key(&mut node.left, key);
            } else if key > node.key {
                insert_key(&mut node.right, key);
            }
        }
    }
}
