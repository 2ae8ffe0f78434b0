// expect: fail at 11, 20, 22, 24, 26: the node is taken out and never put back
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    match tree.take() {
        None => {
            *tree = Some(Box::new(Node {
                key,
                left: None,
                right: None,
            }));
            true
        }
        Some(mut node) => {
            if key < node.key {
                insert(&mut node.left, key)
            } else if key > node.key {
                insert(&mut node.right, key)
            } else {
                false
            }
        }
    }
}
