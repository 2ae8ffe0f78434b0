// expect: fail at 12, 13, 18: the new leaf is bound to a local variable
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    match tree {
        None => {
            let tree = Some(Box::new(Node {
                key,
                left: None,
                right: None,
            }));
            tree.is_some()
        }
        Some(node) if node.key == key => false,
        Some(node) if node.key < key => insert(&mut node.right, key),
        Some(node) => insert(&mut node.left, key),
    }
}
