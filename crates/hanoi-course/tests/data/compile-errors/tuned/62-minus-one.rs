// an-index-or-a-length-is-a-usize: A usize can't be negative, so the empty tree can't return -1.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    match tree {
        None => -1,
        Some(node) => {
            let left = tree_height(&node.left);
            let right = tree_height(&node.right);
            1 + left.max(right)
        }
    }
}
