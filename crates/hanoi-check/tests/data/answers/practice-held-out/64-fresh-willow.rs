// expect: pass
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    *tree = tree
        .take()
        .filter(|node| node.left.is_some() || node.right.is_some());
    if let Some(kept) = tree {
        drop_leaves(&mut kept.right);
        drop_leaves(&mut kept.left);
    }
}
