// expect: fail at 13, 14: follows one child only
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
            if node.left.is_some() {
                return 1 + tree_height(&node.left);
            }
            1 + tree_height(&node.right)
        }
    }
}
