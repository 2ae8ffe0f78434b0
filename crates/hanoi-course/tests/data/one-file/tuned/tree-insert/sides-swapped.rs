// expect: fail at 14, 15, 16: smaller keys go right and larger keys left
use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    if let Some(node) = tree {
        match node.key.cmp(&key) {
            Ordering::Less => insert(&mut node.left, key),
            Ordering::Greater => insert(&mut node.right, key),
            Ordering::Equal => false,
        }
    } else {
        *tree = Some(leaf(key));
        true
    }
}

fn leaf(key: i32) -> Box<Node> {
    Box::new(Node {
        key,
        left: None,
        right: None,
    })
}
