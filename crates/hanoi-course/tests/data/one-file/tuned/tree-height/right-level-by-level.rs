// expect: pass
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    levels(vec![tree])
}

fn levels(row: Vec<&Tree>) -> usize {
    let mut below: Vec<&Tree> = Vec::new();
    for tree in row {
        if let Tree::Node(left, _, right) = tree {
            below.push(left);
            below.push(right);
        }
    }
    if below.is_empty() {
        0
    } else {
        1 + levels(below)
    }
}
