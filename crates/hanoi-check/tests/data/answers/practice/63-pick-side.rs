// expect: pass
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    let Some(node) = tree else {
        *tree = Some(Box::new(Node { key, left: None, right: None }));
        return;
    };
    if key == node.key {
        return;
    }
    let side = if key < node.key { &mut node.left } else { &mut node.right };
    insert_key(side, key);
}
