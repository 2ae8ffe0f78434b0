// expect: fail at 13, 14, 15: skips the right subtree whenever there is a left one
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    match tree {
        Tree::Empty => 0,
        Tree::Node(left, _, right) => {
            if !is_empty(left) {
                return 1 + height(left);
            } else if !is_empty(right) {
                return 1 + height(right);
            }
            1
        }
    }
}

fn is_empty(tree: &Tree) -> bool {
    matches!(tree, Tree::Empty)
}
