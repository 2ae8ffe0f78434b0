// match-opens-a-link: `tree` is an Option, so its node must be matched before reading `left`.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    if tree.is_none() {
        return 0;
    }
    1 + tree_height(&tree.left).max(tree_height(&tree.right))
}
