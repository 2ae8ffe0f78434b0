// the-call-takes-a-link-and-not-a-node: The call passes an unwrapped Box, but the function takes the whole Option.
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
            let left = tree_height(&node.left.unwrap());
            let right = tree_height(&node.right);
            1 + left.max(right)
        }
    }
}
