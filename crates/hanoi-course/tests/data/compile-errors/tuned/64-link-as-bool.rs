// is_none-asks-whether-a-link-is-empty: An Option is not a bool, so `!` can't test whether it is empty.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if let Some(node) = tree {
        if !node.left && !node.right {
            *tree = None;
        } else {
            drop_leaves(&mut node.left);
            drop_leaves(&mut node.right);
        }
    }
}
