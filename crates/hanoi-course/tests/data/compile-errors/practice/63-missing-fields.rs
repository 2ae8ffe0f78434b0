// a-struct-is-built-from-its-fields: The new node is given only its key, but `left` and `right` must be filled too.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    match tree {
        None => {
            *tree = Some(Box::new(Node { key: key }));
        }
        Some(node) => {
            if key < node.key {
                insert_key(&mut node.left, key);
            } else if key > node.key {
                insert_key(&mut node.right, key);
            }
        }
    }
}
