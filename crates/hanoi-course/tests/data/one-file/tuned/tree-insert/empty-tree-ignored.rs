// expect: fail at 11, 12: an empty tree gets no node
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    let Some(node) = tree else {
        return false;
    };
    if key == node.key {
        return false;
    }
    let child = if key < node.key {
        &mut node.left
    } else {
        &mut node.right
    };
    if child.is_some() {
        insert(child, key)
    } else {
        *child = Some(Box::new(Node {
            key,
            left: None,
            right: None,
        }));
        true
    }
}
