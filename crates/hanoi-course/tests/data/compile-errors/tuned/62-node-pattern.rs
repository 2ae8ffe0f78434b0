// match-opens-a-link: The pattern names Node, but the value matched is an Option and needs `Some(node)`.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    match tree {
        None => 0,
        Node { left, right, .. } => {
            let left = tree_height(left);
            let right = tree_height(right);
            1 + left.max(right)
        }
    }
}
