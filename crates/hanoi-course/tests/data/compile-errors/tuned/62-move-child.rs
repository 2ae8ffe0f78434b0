// a-link-is-lent-and-stays-in-its-node: The `let` moves the left subtree out of a borrowed node.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    match tree {
        None => 0,
        Some(node) => {
            let child = node.left;
            let left = tree_height(&child);
            let right = tree_height(&node.right);
            1 + left.max(right)
        }
    }
}
