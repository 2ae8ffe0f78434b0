// expect: pass
/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn prune(tree: &mut Option<Box<Node>>) {
    if !has_apples(tree) {
        *tree = None;
    } else if let Some(node) = tree {
        prune(&mut node.right);
        prune(&mut node.left);
    }
}

fn has_apples(tree: &Option<Box<Node>>) -> bool {
    match tree {
        None => false,
        Some(n) => n.apples > 0 || has_apples(&n.left) || has_apples(&n.right),
    }
}
