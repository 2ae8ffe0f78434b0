// expect: fail at 16, 18: replaces the child instead of going down
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    match tree {
        None => {
            *tree = Some(Box::new(Node { key, left: None, right: None }));
        }
        Some(node) => {
            if key < node.key {
                node.left = Some(Box::new(Node { key, left: None, right: None }));
            } else if key > node.key {
                node.right = Some(Box::new(Node { key, left: None, right: None }));
            }
        }
    }
}
