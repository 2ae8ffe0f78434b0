// expect: pass
/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn prune(tree: &mut Option<Box<Node>>) {
    cut_and_count(tree);
}

fn cut_and_count(tree: &mut Option<Box<Node>>) -> u32 {
    let total = match tree {
        Some(n) => n.apples + cut_and_count(&mut n.left) + cut_and_count(&mut n.right),
        None => 0,
    };
    if total == 0 {
        *tree = None;
    }
    total
}
