// expect: fail at 15: the 1 is added to the right side only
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
            let l = tree_height(&node.left);
            let r = tree_height(&node.right);
            l.max(r + 1)
        }
    }
}
