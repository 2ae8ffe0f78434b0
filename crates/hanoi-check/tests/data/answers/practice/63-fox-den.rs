// expect: fail at 15, 16, 17, 18: takes a free side before it compares the keys
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    match tree {
        None => *tree = leaf(key),
        Some(node) => {
            if key == node.key {
                return;
            } else if node.left.is_none() {
                node.left = leaf(key);
            } else if node.right.is_none() {
                node.right = leaf(key);
            } else if key < node.key {
                insert_key(&mut node.left, key);
            } else {
                insert_key(&mut node.right, key);
            }
        }
    }
}

fn leaf(key: i32) -> Option<Box<Node>> {
    Some(Box::new(Node {
        key,
        left: None,
        right: None,
    }))
}
