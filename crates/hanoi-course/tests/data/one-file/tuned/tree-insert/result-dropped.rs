// expect: fail at 17, 19, 30: returns true whatever the smaller call found
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    match tree {
        Some(n) => {
            if n.key == key {
                return false;
            }
            if key < n.key {
                insert(&mut n.left, key);
            } else {
                insert(&mut n.right, key);
            }
        }
        None => {
            *tree = Some(Box::new(Node {
                key,
                left: None,
                right: None,
            }))
        }
    }
    true
}
