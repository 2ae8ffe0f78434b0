// expect: fail at 11, 12, 13: checks after the calls
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if let Some(node) = tree {
        drop_leaves(&mut node.left);
        drop_leaves(&mut node.right);
        if node.left.is_none() && node.right.is_none() {
            *tree = None;
        }
    }
}
