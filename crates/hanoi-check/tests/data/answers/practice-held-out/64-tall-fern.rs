// expect: fail at 16, 17, 18, 24, 25: a lone top node stays, and no call goes down the right side
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

fn is_leaf(t: &Option<Box<Node>>) -> bool {
    match t {
        Some(x) => x.left.is_none() && x.right.is_none(),
        None => false,
    }
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if let Some(parent) = tree {
        if is_leaf(&parent.left) {
            parent.left = None;
        } else {
            drop_leaves(&mut parent.left);
        }
        if is_leaf(&parent.right) {
            parent.right = None;
        }
    }
}
