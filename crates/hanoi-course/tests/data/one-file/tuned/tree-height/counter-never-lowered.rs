// expect: fail at 18, 23: the shared depth is not lowered on the way back
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    let mut depth = 0;
    let mut deepest = 0;
    walk(tree, &mut depth, &mut deepest);
    deepest
}

fn walk(tree: &Tree, depth: &mut usize, deepest: &mut usize) {
    if let Tree::Node(left, _, right) = tree {
        *depth += 1;
        if *depth > *deepest {
            *deepest = *depth;
        }
        walk(left, depth, deepest);
        walk(right, depth, deepest);
    }
}
