// match-needs-an-arm-for-every-case: The match has no arm for the empty tree.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    match tree {
        Some(node) => {
            let left = tree_height(&node.left);
            let right = tree_height(&node.right);
            1 + left.max(right)
        }
    }
}
