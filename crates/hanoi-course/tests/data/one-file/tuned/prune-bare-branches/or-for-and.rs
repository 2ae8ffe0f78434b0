// expect: fail at 24: a node with one child counts as a leaf
/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn prune(tree: &mut Option<Box<Node>>) {
    match tree {
        None => {}
        Some(node) => {
            prune(&mut node.left);
            prune(&mut node.right);
            if node.apples == 0 && is_leaf(node) {
                *tree = None;
            }
        }
    }
}

fn is_leaf(node: &Node) -> bool {
    node.left.is_none() || node.right.is_none()
}
