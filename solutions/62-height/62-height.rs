//! # 62. Read a tree
//!
//! A node of a **binary tree** has two smaller trees under it. The tree's **height** is the number of nodes on its longest way down from the top.
//!
//! Write `tree_height(tree)`. It must be a recursion.
//!
//! ## Example
//!
//! An empty tree has the height 0, and a single node has the height 1. This tree has the height 3, by way of 4, 8 and 6:
//!
//! ```text
//!   4
//!  / \
//! 2   8
//!    /
//!   6
//! ```
//!
//! ## The Rust you need
//!
//! ```rust
//! let sister: usize = 9;
//! let brother: usize = 12;
//! assert_eq!(sister.max(brother), 12);
//! ```
//!
//! A `usize` is a whole number for counts and lengths. [Lesson 5](../../docs/lesson-5-linked-data.md#a-tree) shows how to go through a tree.
//!
//! A report writes the tree above as `Node 4(2, 8(6, None))`: a key, and then its two sides.
//!
//! Hint: Which tree has no smaller trees in it? It is not the one with a single node.
//!
//! Hint: Suppose that you know the heights under the 4 in the example: 1 on the left, and 2 on the right. How do you get 3 from those?
//!
//! Hint: For `None`, return 0. For `Some(node)`, make one call for `&node.left` and one for `&node.right`. Take the larger result, and add 1 for the node itself.
//!
//! Next: [exercise 63: grow a search tree](../63-insert/README.md).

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

/// Returns how many nodes are on the longest way down from the top of `tree`.
pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    match tree {
        None => 0,
        Some(node) => {
            let left = tree_height(&node.left);
            let right = tree_height(&node.right);
            1 + left.max(right)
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
        tree_height(&grown(keys));
    }
}
