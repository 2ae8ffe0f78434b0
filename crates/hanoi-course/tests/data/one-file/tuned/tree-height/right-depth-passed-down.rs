// expect: pass
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    deepest(tree, 0)
}

fn deepest(tree: &Tree, above: usize) -> usize {
    match tree {
        Tree::Node(l, _, r) => deepest(r, above + 1).max(deepest(l, above + 1)),
        Tree::Empty => above,
    }
}
