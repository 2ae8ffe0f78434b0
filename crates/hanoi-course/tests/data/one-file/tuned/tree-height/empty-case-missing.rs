// expect: fail at 13: stops at leaves and panics on an empty tree
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    match tree {
        Tree::Node(l, _, r) if **l == Tree::Empty && **r == Tree::Empty => 1,
        Tree::Node(l, _, r) => 1 + height(l).max(height(r)),
        Tree::Empty => unreachable!(),
    }
}
