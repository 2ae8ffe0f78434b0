// is_none-asks-whether-a-link-is-empty: The links are compared with `== None`, which needs nodes that can be compared, instead of asked with `is_none()`.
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
            if node.left == None && node.right == None {
                *tree = None;
            } else {
                drop_leaves(&mut node.left);
                drop_leaves(&mut node.right);
            }
        }
    }
}
