// a-link-is-replaced-through-a-star: The assignment points `tree` at a short-lived local instead of filling `*tree`.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    match tree {
        None => {
            let mut fresh = Some(Box::new(Node { key, left: None, right: None }));
            tree = &mut fresh;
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
