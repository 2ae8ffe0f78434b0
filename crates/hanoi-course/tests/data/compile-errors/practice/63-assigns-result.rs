// a-changed-link-is-not-returned: The call's result is assigned to the link as in Java, but the function returns nothing.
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
                node.left = insert_key(&mut node.left, key);
            } else if key > node.key {
                node.right = insert_key(&mut node.right, key);
            }
        }
    }
}
