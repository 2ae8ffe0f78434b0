// expect: fail at 12: a node without apples is cut even with apples below it
/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn prune(tree: &mut Option<Box<Node>>) {
    match tree {
        Some(node) if node.apples == 0 => *tree = None,
        Some(node) => {
            prune(&mut node.left);
            prune(&mut node.right);
        }
        None => (),
    }
}
