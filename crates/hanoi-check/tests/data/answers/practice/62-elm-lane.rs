// expect: fail at 11, 12, 13, 14: ignores the right side when there is a left one
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    if let Some(node) = tree {
        if node.left.is_some() {
            1 + tree_height(&node.left)
        } else if node.right.is_some() {
            1 + tree_height(&node.right)
        } else {
            1
        }
    } else {
        0
    }
}
