// expect: fail at 15: takes a node with one empty side for a leaf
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
            let no_left = node.left.is_none();
            let no_right = node.right.is_none();
            if no_left || no_right {
                *tree = None;
            } else {
                drop_leaves(&mut node.left);
                drop_leaves(&mut node.right);
            }
        }
    }
}
