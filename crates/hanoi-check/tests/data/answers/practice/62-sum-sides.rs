// expect: fail at 11, 15: empty counts as 1, and the sides are added
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    match tree {
        None => 1,
        Some(node) => {
            let left = tree_height(&node.left);
            let right = tree_height(&node.right);
            left + right
        }
    }
}
