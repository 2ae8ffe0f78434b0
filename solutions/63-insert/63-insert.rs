//! # 63. Grow a search tree
//!
//! In a **search tree**, all the keys on a node's left are smaller than its own, and all those on its right are larger. So each key has
//! just one way down, and a call needs to go to only one side.
//!
//! Write `insert_key(tree, key)`. It adds `key` as a new node, at the empty place where that way ends. No other node moves. If the tree
//! has `key` already, it stays as it is. It must be a recursion.
//!
//! ## Example
//!
//! 5 is larger than 4, smaller than 8, and smaller than 6:
//!
//! ```text
//!   4             4
//!  / \           / \
//! 2   8    →    2   8
//!    /             /
//!   6             6
//!                /
//!               5
//! ```
//!
//! ## The Rust you need
//!
//! Nothing is new. A node is made as in [exercise 61](../61-append/README.md#the-rust-you-need), and has three fields here.
//!
//! Hint: Look at your `append`. It had one way to go on. How many are there here?
//!
//! Hint: You don't need a node's parent. The call that is given an empty tree has the very place where the new node belongs.
//!
//! Hint: For `None`, assign the new node to `*tree`. For `Some(node)`, call with `&mut node.left` if `key` is smaller than `node.key`, and with `&mut node.right` if it is larger.
//!
//! Next: [exercise 64: drop the leaves](../64-leaves/README.md).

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

/// Adds `key` to the search `tree`, unless it is there already.
pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    match tree {
        None => *tree = Some(Box::new(Node { key, left: None, right: None })),
        Some(node) => {
            if key < node.key {
                insert_key(&mut node.left, key);
            } else if key > node.key {
                insert_key(&mut node.right, key);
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
        let step = if keys.len() > 3 { 3 } else { 1 };
        for key in (1..=2 * keys.len() as i32 + 3).step_by(step) {
            insert_key(&mut grown(keys), key);
        }
    }
}
