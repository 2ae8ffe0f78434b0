// a-link-is-replaced-through-a-star: `None` is assigned to the node instead of to the link `*tree` that holds it.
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
                node = None;
            } else {
                drop_leaves(&mut node.left);
                drop_leaves(&mut node.right);
            }
        }
    }
}
