// expect: fail at 11, 12, 13, 14: tests for a leaf after the calls, so new leaves go too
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
        let is_leaf = node.left.is_none() && node.right.is_none();
        if is_leaf {
            *tree = None;
        }
    }
}
