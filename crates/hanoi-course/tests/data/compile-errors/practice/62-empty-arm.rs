// none: The `None` arm is an empty block, so it gives no height for the empty tree.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    match tree {
        None => {}
        Some(node) => {
            let a = tree_height(&node.left);
            let b = tree_height(&node.right);
            a.max(b) + 1
        }
    }
}
