// a-call-gives-every-argument: The recursive calls leave out their second argument, the key.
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
                insert_key(&mut node.left);
            } else if key > node.key {
                insert_key(&mut node.right);
            }
        }
    }
}
