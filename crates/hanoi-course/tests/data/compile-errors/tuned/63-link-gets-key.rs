// a-new-node-goes-into-boxnew-and-some: A link holds a boxed node, but is given just the key.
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
                if node.left.is_none() {
                    node.left = Some(key);
                } else {
                    insert_key(&mut node.left, key);
                }
            } else if key > node.key {
                insert_key(&mut node.right, key);
            }
        }
    }
}
