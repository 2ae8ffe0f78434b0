// expect: fail at 11, 13, 24: a bare root is never cut, and the count leaves out the right subtree
/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn prune(tree: &mut Option<Box<Node>>) {
    if let Some(node) = tree {
        for side in [&mut node.left, &mut node.right] {
            if count(side) == 0 {
                *side = None;
            }
            prune(side);
        }
    }
}

fn count(tree: &Option<Box<Node>>) -> u32 {
    match tree {
        None => 0,
        Some(node) => node.apples + count(&node.left),
    }
}
