// expect: fail at 12, 13: the left child is pruned twice and the right never
/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn prune(tree: &mut Option<Box<Node>>) {
    if let Some(n) = tree {
        prune(&mut n.left);
        prune(&mut n.left);
        let leaf = n.left.is_none() && n.right.is_none();
        if leaf && n.apples == 0 {
            *tree = None;
        }
    }
}
