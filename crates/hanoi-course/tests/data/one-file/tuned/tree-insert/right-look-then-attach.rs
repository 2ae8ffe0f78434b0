// expect: pass
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    if contains(tree, key) {
        return false;
    }
    attach(tree, key);
    true
}

fn contains(tree: &Option<Box<Node>>, key: i32) -> bool {
    match tree {
        None => false,
        Some(n) => n.key == key || contains(&n.left, key) || contains(&n.right, key),
    }
}

fn attach(tree: &mut Option<Box<Node>>, key: i32) {
    match tree {
        Some(n) if key < n.key => attach(&mut n.left, key),
        Some(n) => attach(&mut n.right, key),
        None => {
            *tree = Some(Box::new(Node {
                key,
                left: None,
                right: None,
            }))
        }
    }
}
