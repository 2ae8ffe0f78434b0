// expect: fail at 21, 22: the pruned children are put back on the wrong sides
/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn prune(tree: &mut Option<Box<Node>>) {
    *tree = pruned(tree.take());
}

fn pruned(tree: Option<Box<Node>>) -> Option<Box<Node>> {
    let mut node = tree?;
    let a = pruned(node.left.take());
    let b = pruned(node.right.take());
    if node.apples == 0 && a.is_none() && b.is_none() {
        return None;
    }
    node.right = a;
    node.left = b;
    Some(node)
}
