// a-node-is-gone-once-its-link-is-replaced: With no `else` or `return`, `node` is still used after `*tree = None` has removed it.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    match tree {
        None => {}
        Some(node) => {
            if node.left.is_none() && node.right.is_none() {
                *tree = None;
            }
            drop_leaves(&mut node.left);
            drop_leaves(&mut node.right);
        }
    }
}
