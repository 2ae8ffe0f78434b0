// expect: fail at 14: a leaf with exactly one apple is cut
/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn prune(tree: &mut Option<Box<Node>>) {
    if let Some(mut node) = tree.take() {
        prune(&mut node.left);
        prune(&mut node.right);
        if node.apples > 1 || node.left.is_some() || node.right.is_some() {
            *tree = Some(node);
        }
    }
}
