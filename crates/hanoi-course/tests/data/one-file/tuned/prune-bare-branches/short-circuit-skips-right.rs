// expect: fail at 16: when the left side has apples, the right side is never pruned
/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn prune(tree: &mut Option<Box<Node>>) {
    keep(tree);
}

fn keep(tree: &mut Option<Box<Node>>) -> bool {
    let Some(node) = tree else { return false };
    let below = keep(&mut node.left) || keep(&mut node.right);
    if below || node.apples > 0 {
        return true;
    }
    *tree = None;
    false
}
