// expect: fail at 15: the 1 is added only to the right height
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    match tree {
        Tree::Empty => 0,
        Tree::Node(a, _, b) => {
            let x = height(a);
            let y = height(b);
            x.max(y + 1)
        }
    }
}
