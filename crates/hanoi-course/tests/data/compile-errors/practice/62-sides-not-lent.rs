// a-link-is-lent-and-stays-in-its-node: The subtrees are passed without `&`, though the function borrows its tree.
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
            let left = tree_height(node.left);
            let right = tree_height(node.right);
            left.max(right) + 1
        }
    }
}
