// expect: fail at 10, 19: starts the depth at 1, and adds the two sides
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    measure(tree, 1)
}

fn measure(tree: &Option<Box<Node>>, depth: usize) -> usize {
    match tree {
        None => depth,
        Some(node) => {
            let a = measure(&node.left, depth + 1);
            let b = measure(&node.right, depth + 1);
            a + b
        }
    }
}
