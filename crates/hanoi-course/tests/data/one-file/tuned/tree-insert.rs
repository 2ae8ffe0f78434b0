//! # Insert into a search tree
//!
//! In a binary search tree, all keys to the left of a node are smaller than its key, and all keys to its right are larger.
//! Write `insert`, which adds a key as a new leaf and returns `true`. If the tree has that key already, it changes nothing and
//! returns `false`. Do not move the existing nodes.
//!
//! Hint: Where does the key go if the tree is empty?
//!
//! Hint: `node.left` and `node.right` have the same type as the whole tree.

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    match tree {
        None => {
            *tree = Some(Box::new(Node {
                key,
                left: None,
                right: None,
            }));
            true
        }
        Some(node) if key < node.key => insert(&mut node.left, key),
        Some(node) if key > node.key => insert(&mut node.right, key),
        Some(_) => false,
    }
}

fn main() {
    fn build(keys: &[i32]) -> Option<Box<Node>> {
        let key = *keys.first()?;
        let (small, large): (Vec<i32>, Vec<i32>) = keys[1..].iter().partition(|k| **k < key);
        Some(Box::new(Node {
            key,
            left: build(&small),
            right: build(&large),
        }))
    }
    let trees: [&[i32]; 10] = [
        &[],
        &[4],
        &[4, 2],
        &[4, 6],
        &[4, 2, 6],
        &[6, 2, 4],
        &[2, 4, 6, 8, 10],
        &[10, 8, 6, 4, 2],
        &[2, 10, 4, 8, 6],
        &[6, 2, 10, 1, 4, 8, 11],
    ];
    for keys in trees {
        for key in 1..=11 {
            insert(&mut build(keys), key);
        }
    }
}
