//! # The height of a tree
//!
//! A `Tree` is either empty, or a node with a left tree, a value and a right tree. Its height is the number of nodes on the
//! longest path from the root downwards. So an empty tree has height 0 and a single node has height 1. Write `height`.
//!
//! Hint: Suppose that someone tells you the heights of both subtrees. What is left to do?
//!
//! Hint: The values play no part.

#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

/// Returns the number of nodes on the longest path down from the root.
pub fn height(tree: &Tree) -> usize {
    match tree {
        Tree::Empty => 0,
        Tree::Node(left, _, right) => 1 + height(left).max(height(right)),
    }
}

fn main() {
    fn shapes(first: i32, end: i32) -> Vec<Tree> {
        if first == end {
            return vec![Tree::Empty];
        }
        let mut trees = Vec::new();
        for root in first..end {
            for left in shapes(first, root) {
                for right in shapes(root + 1, end) {
                    trees.push(Tree::Node(Box::new(left.clone()), root, Box::new(right)));
                }
            }
        }
        trees
    }
    for size in 0..=5 {
        for tree in shapes(1, size + 1) {
            height(&tree);
        }
    }
}
