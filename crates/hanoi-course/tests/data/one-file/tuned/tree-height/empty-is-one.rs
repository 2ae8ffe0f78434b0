// expect: fail at 12: the empty tree has height 1
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    match tree {
        Tree::Node(l, _, r) => std::cmp::max(height(l), height(r)) + 1,
        Tree::Empty => 1,
    }
}
