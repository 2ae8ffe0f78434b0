// a-link-is-lent-and-stays-in-its-node: The side is passed as it is, instead of being lent with `&mut`.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    match tree {
        None => {
            *tree = Some(Box::new(Node { key: key, left: None, right: None }));
        }
        Some(node) => {
            if key < node.key {
                insert_key(node.left, key);
            } else if key > node.key {
                insert_key(node.right, key);
            }
        }
    }
}
