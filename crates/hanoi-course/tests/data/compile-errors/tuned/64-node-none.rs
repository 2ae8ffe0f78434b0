// a-link-is-replaced-through-a-star: `node` is the Box and can't become None; the link `*tree` can.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if let Some(node) = tree {
        if node.left.is_none() && node.right.is_none() {
            *node = None;
        } else {
            drop_leaves(&mut node.left);
            drop_leaves(&mut node.right);
        }
    }
}
