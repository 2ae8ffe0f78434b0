// is_none-asks-whether-a-link-is-empty: An Option has no `is_empty`; it has `is_none`.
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
            if node.left.is_empty() && node.right.is_empty() {
                return 1;
            }
            let left = tree_height(&node.left);
            let right = tree_height(&node.right);
            1 + left.max(right)
        }
    }
}
