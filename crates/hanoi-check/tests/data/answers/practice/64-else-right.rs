// expect: fail at 17: skips the right when there is a left
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if let Some(node) = tree {
        if node.left.is_none() && node.right.is_none() {
            *tree = None;
            return;
        }
        if node.left.is_some() {
            drop_leaves(&mut node.left);
        } else if node.right.is_some() {
            drop_leaves(&mut node.right);
        }
    }
}
