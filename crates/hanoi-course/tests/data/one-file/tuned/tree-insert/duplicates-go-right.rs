// expect: fail at 13, 15, 16: there is no case for an equal key
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    match tree {
        Some(node) => {
            let side = if key < node.key {
                &mut node.left
            } else {
                &mut node.right
            };
            insert(side, key)
        }
        None => {
            *tree = Some(Box::new(Node {
                key,
                left: None,
                right: None,
            }));
            true
        }
    }
}
