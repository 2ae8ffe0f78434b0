// expect: fail at 11, 12, 14: tests for a leaf after the calls, so new leaves are dropped too
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if let Some(n) = tree {
        for child in [&mut n.left, &mut n.right] {
            drop_leaves(child);
        }
        if n.left.is_none() && n.right.is_none() {
            *tree = None;
        }
    }
}
