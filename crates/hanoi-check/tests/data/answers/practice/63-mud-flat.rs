// expect: fail at 21, 22: a key that is there already is added again on the right
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    match tree {
        None => {
            *tree = Some(Box::new(Node {
                key,
                left: None,
                right: None,
            }));
        }
        Some(node) => {
            if key < node.key {
                insert_key(&mut node.left, key);
            } else {
                insert_key(&mut node.right, key);
            }
        }
    }
}
