// expect: pass
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    let (new_tree, added) = with_key(tree.take(), key);
    *tree = new_tree;
    added
}

fn with_key(tree: Option<Box<Node>>, key: i32) -> (Option<Box<Node>>, bool) {
    let Some(mut node) = tree else {
        return (
            Some(Box::new(Node {
                key,
                left: None,
                right: None,
            })),
            true,
        );
    };
    let mut added = false;
    if key < node.key {
        (node.left, added) = with_key(node.left.take(), key);
    } else if key > node.key {
        (node.right, added) = with_key(node.right.take(), key);
    }
    (Some(node), added)
}
