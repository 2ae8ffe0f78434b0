// expect: fail at 10, 11: an empty tree has no base case, so unwrap panics
/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn prune(tree: &mut Option<Box<Node>>) {
    let node = tree.as_mut().unwrap();
    for child in [&mut node.left, &mut node.right] {
        if child.is_some() {
            prune(child);
        }
    }
    if let (0, None, None) = (node.apples, &node.left, &node.right) {
        *tree = None;
    }
}
