// expect: fail at 13, 15, 19: the node adds nothing to the height of its children
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    let mut best = 0;
    if let Tree::Node(left, _, right) = tree {
        for child in [left, right] {
            let h = height(child);
            if h > best {
                best = h;
            }
        }
    }
    best
}
