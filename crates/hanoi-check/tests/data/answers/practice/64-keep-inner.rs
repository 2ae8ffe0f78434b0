// expect: pass
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if let Some(mut node) = tree.take() {
        if node.left.is_some() || node.right.is_some() {
            drop_leaves(&mut node.right);
            drop_leaves(&mut node.left);
            *tree = Some(node);
        }
    }
}
