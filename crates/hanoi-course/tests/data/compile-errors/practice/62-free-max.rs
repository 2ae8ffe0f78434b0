// there-is-no-math: `max` is called as a free function that is not in scope, instead of as a method of a number.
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
            1 + max(tree_height(&node.left), tree_height(&node.right))
        }
    }
}
