// expect: fail at 11, 19, 20: the early return for a duplicate does not put the node back
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    let Some(mut node) = tree.take() else {
        *tree = Some(Box::new(Node {
            key,
            left: None,
            right: None,
        }));
        return true;
    };
    if node.key == key {
        return false;
    }
    let added = if node.key > key {
        insert(&mut node.left, key)
    } else {
        insert(&mut node.right, key)
    };
    *tree = Some(node);
    added
}
