// expect: pass
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    deepest(tree, 0)
}

fn deepest(tree: &Option<Box<Node>>, depth: usize) -> usize {
    match tree {
        None => depth,
        Some(node) => deepest(&node.left, depth + 1).max(deepest(&node.right, depth + 1)),
    }
}
