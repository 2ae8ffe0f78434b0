// expect: fail at 13: adds the two heights, which counts the nodes
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    if let Tree::Node(left, _, right) = tree {
        let a = height(left);
        let b = height(right);
        a + b + 1
    } else {
        0
    }
}
