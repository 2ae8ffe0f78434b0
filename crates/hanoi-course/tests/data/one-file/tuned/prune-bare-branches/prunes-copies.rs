// expect: fail at 12, 13, 14, 15: the calls prune clones, so the real children never change
/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn prune(tree: &mut Option<Box<Node>>) {
    if let Some(node) = tree {
        let mut left = node.left.clone();
        let mut right = node.right.clone();
        prune(&mut left);
        prune(&mut right);
        if node.apples == 0 && left.is_none() && right.is_none() {
            *tree = None;
        }
    }
}
