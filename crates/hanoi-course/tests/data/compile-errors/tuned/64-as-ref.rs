// to-change-a-link-lend-it-with-mut: `as_ref` gives a read-only node, so its links can't be lent with `&mut`.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if let Some(node) = tree.as_ref() {
        if node.left.is_none() && node.right.is_none() {
            *tree = None;
        } else {
            drop_leaves(&mut node.left);
            drop_leaves(&mut node.right);
        }
    }
}
