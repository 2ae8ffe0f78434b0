// is_none-asks-whether-a-link-is-empty: `tree` is a reference to an Option and can't be compared with None by `==`.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    if tree == None {
        return 0;
    }
    let node = tree.as_ref().unwrap();
    1 + tree_height(&node.left).max(tree_height(&node.right))
}
