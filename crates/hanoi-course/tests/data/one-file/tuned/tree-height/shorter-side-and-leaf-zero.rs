// expect: fail at 13, 14, 18: takes the lower subtree, and gives a leaf height 0
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    match tree {
        Tree::Empty => return 0,
        Tree::Node(left, _, right) => {
            if **left == Tree::Empty && **right == Tree::Empty {
                return 0;
            }
            let l = height(left);
            let r = height(right);
            if l < r {
                return l + 1;
            }
            return r + 1;
        }
    }
}
