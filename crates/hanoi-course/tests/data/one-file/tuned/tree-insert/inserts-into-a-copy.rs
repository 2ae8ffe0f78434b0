// expect: fail at 19, 23, 25: inserts into a clone of the node
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    if tree.is_none() {
        *tree = Some(Box::new(Node {
            key,
            left: None,
            right: None,
        }));
        return true;
    }
    let mut node = tree.clone().unwrap();
    if key == node.key {
        false
    } else if key < node.key {
        insert(&mut node.left, key)
    } else {
        insert(&mut node.right, key)
    }
}
