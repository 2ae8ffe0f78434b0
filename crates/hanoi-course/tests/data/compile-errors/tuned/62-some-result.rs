// a-plain-value-needs-no-some: The function returns a plain usize, but the height is wrapped in Some.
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
            let left = tree_height(&node.left);
            let right = tree_height(&node.right);
            Some(1 + left.max(right))
        }
    }
}
