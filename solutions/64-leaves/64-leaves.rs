//! # 64. Drop the leaves
//!
//! A **leaf** is a node with no node under it. Write `drop_leaves(tree)`, which takes each leaf out of the tree. If a node
//! becomes a leaf because its children are taken out, it stays. It must be a recursion.
//!
//! ## Example
//!
//! ```text
//!   4           4
//!  / \           \
//! 2   8    →      8
//!    /
//!   6
//! ```
//!
//! An empty tree stays empty, and a tree of one node becomes empty.
//!
//! ## The Rust you need
//!
//! ```rust
//! let toy: Option<String> = None;
//! assert!(toy.is_none());
//! assert!(!toy.is_some());
//! ```
//!
//! These two ask about an `Option` without a `match`.
//!
//! Hint: There are three kinds of tree here. Which are they, and which of them needs calls?
//!
//! Hint: Does it matter whether you look for a leaf before the calls, or after them? Try both on the example.
//!
//! Hint: For `Some(node)`, if both its sides are `None`, write `*tree = None`. Otherwise make a call for each side.
//!
//! Next: [lesson 6: choices and grids](../../docs/lesson-6-choices-and-grids.md).

/// One node of a tree.
#[derive(Debug)]
pub struct Node {
    /// The number that it holds.
    pub key: i32,
    /// The tree on its left, which is `None` if that is empty.
    pub left: Option<Box<Node>>,
    /// The tree on its right.
    pub right: Option<Box<Node>>,
}

/// Takes out of `tree` each node that has no node under it at the start.
pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    match tree {
        None => {}
        Some(node) => {
            // This look comes first, since the calls can turn the node into a leaf.
            if node.left.is_none() && node.right.is_none() {
                *tree = None;
            } else {
                drop_leaves(&mut node.left);
                drop_leaves(&mut node.right);
            }
        }
    }
}

fn main() {
    /// Returns the search tree that these `keys` make, if they are put in one by one.
    fn grown(keys: &[i32]) -> Option<Box<Node>> {
        let (&key, rest) = keys.split_first()?;
        let (smaller, larger): (Vec<i32>, Vec<i32>) = rest.iter().partition(|&&other| other < key);
        Some(Box::new(Node { key, left: grown(&smaller), right: grown(&larger) }))
    }

    let trees: [&[i32]; 18] = [
        &[],
        &[4],
        &[4, 2],
        &[4, 6],
        &[4, 2, 6],
        &[6, 4, 2],
        &[6, 2, 4],
        &[2, 6, 4],
        &[2, 4, 6],
        &[6, 4, 8, 2],
        &[6, 2, 8, 4],
        &[4, 2, 8, 6],
        &[4, 2, 6, 8],
        &[8, 4, 12, 2, 6, 10, 14],
        &[10, 8, 6, 4, 2],
        &[2, 4, 6, 8, 10],
        &[2, 12, 4, 10, 6, 8],
        &[8, 0, 14, -2, 6, 12, 16, 2, 10, 4],
    ];
    for keys in trees {
        drop_leaves(&mut grown(keys));
    }
}
