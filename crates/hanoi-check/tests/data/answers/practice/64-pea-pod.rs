// expect: fail at 9, 10, 11: only removes children, so a tree of one node stays
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if let Some(node) = tree {
        if is_leaf(&node.left) {
            node.left = None;
        } else {
            drop_leaves(&mut node.left);
        }
        if is_leaf(&node.right) {
            node.right = None;
        } else {
            drop_leaves(&mut node.right);
        }
    }
}

fn is_leaf(tree: &Option<Box<Node>>) -> bool {
    match tree {
        None => false,
        Some(node) => node.left.is_none() && node.right.is_none(),
    }
}
