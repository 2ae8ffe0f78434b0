// expect: fail at 13, 16, 17, 19: expects the calls to update its own depth and drops their results
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    measure(tree, 0)
}

fn measure(tree: &Tree, mut depth: usize) -> usize {
    if let Tree::Node(left, _, right) = tree {
        depth += 1;
        measure(left, depth);
        measure(right, depth);
    }
    depth
}
