// expect: fail at 11: drops a node with one child
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if let Some(node) = tree {
        if node.left.is_none() || node.right.is_none() {
            *tree = None;
            return;
        }
        drop_leaves(&mut node.left);
        drop_leaves(&mut node.right);
    }
}
