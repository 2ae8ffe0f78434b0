// expect: fail at 11, 20: does nothing for an empty tree, and puts the new node over the right side
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    let Some(parent) = tree else {
        return;
    };
    if key < parent.key {
        if parent.left.is_none() {
            parent.left = new_leaf(key);
        } else {
            insert_key(&mut parent.left, key);
        }
    } else if key > parent.key {
        parent.right = new_leaf(key);
    }
}

fn new_leaf(key: i32) -> Option<Box<Node>> {
    Some(Box::new(Node {
        key,
        left: None,
        right: None,
    }))
}
