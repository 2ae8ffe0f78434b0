// expect: fail at 12, 13: clears the children, not the leaf
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if let Some(node) = tree {
        if node.left.is_none() && node.right.is_none() {
            node.left = None;
            node.right = None;
            return;
        }
        drop_leaves(&mut node.left);
        drop_leaves(&mut node.right);
    }
}
