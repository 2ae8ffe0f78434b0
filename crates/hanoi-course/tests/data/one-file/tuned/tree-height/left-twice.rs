// expect: fail at 10, 14: the right subtree is never visited
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    let Tree::Node(left, _, _right) = tree else {
        return 0;
    };
    let left_height = height(left);
    let right_height = height(left);
    if left_height > right_height {
        left_height + 1
    } else {
        right_height + 1
    }
}
