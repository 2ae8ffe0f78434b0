// expect: fail at 11, 12, 13, 14: follows the left side if there is one, without comparing
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    if let Some(top) = tree {
        if top.left.is_some() {
            1 + tree_height(&top.left)
        } else {
            1 + tree_height(&top.right)
        }
    } else {
        0
    }
}
