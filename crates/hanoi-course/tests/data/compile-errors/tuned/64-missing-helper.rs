// a-link-is-not-yet-a-number: Node has no method `is_leaf`, as none was written.
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if let Some(node) = tree {
        if node.is_leaf() {
            *tree = None;
        } else {
            drop_leaves(&mut node.left);
            drop_leaves(&mut node.right);
        }
    }
}
