// expect: fail at 13: a node with only one empty side is taken for a leaf
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    match tree {
        None => {}
        Some(node) => {
            if node.left.is_none() || node.right.is_none() {
                *tree = None;
            } else {
                drop_leaves(&mut node.left);
                drop_leaves(&mut node.right);
            }
        }
    }
}
