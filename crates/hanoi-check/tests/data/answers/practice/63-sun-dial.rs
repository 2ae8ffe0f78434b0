// expect: fail at 20: puts the new node into a local variable, so the tree never changes
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    match tree {
        Some(node) if key < node.key => insert_key(&mut node.left, key),
        Some(node) if key > node.key => insert_key(&mut node.right, key),
        Some(_) => {}
        None => {
            let new_node = Node {
                key,
                left: None,
                right: None,
            };
            let tree = Some(Box::new(new_node));
        }
    }
}
