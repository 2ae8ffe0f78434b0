// expect: fail at 16: the call for a larger key gets the whole tree again
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    if let Some(node) = tree.as_mut() {
        if key < node.key {
            return insert(&mut node.left, key);
        }
        if key > node.key {
            return insert(tree, key);
        }
        return false;
    }
    *tree = Some(Box::new(Node {
        key,
        left: None,
        right: None,
    }));
    true
}
