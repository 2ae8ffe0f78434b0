// expect: fail at 14, 17, 18: the node is tested before its children are pruned, so new bare leaves stay
/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn prune(tree: &mut Option<Box<Node>>) {
    let Some(node) = tree else {
        return;
    };
    if node.apples == 0 && node.left.is_none() && node.right.is_none() {
        *tree = None;
    } else {
        prune(&mut node.left);
        prune(&mut node.right);
    }
}
