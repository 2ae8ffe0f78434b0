//! # Prune the bare branches
//!
//! Each node of a binary tree bears some apples, perhaps none. Write `prune`, which cuts off,
//! in place, every subtree that has no apples anywhere in it. A node without apples stays if
//! there are apples below it. A tree with no apples at all becomes `None`.
//!
//! Hint: Can you tell whether a node must go before its children have been pruned?
//!
//! Hint: Assigning `None` to `*tree` removes a subtree.

/// A fork of the tree, with the apples that hang there.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub apples: u32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Removes every subtree in which all the nodes have 0 apples.
pub fn prune(tree: &mut Option<Box<Node>>) {
    let Some(node) = tree else { return };
    prune(&mut node.left);
    prune(&mut node.right);
    if node.apples == 0 && node.left.is_none() && node.right.is_none() {
        *tree = None;
    }
}

fn main() {
    fn grow(height: u32, state: &mut u32) -> Option<Box<Node>> {
        *state = (*state * 75 + 74) % 65537;
        if height == 0 || *state % 4 == 0 {
            return None;
        }
        let apples = [0, 0, 1, 0, 3][(*state % 5) as usize];
        let left = grow(height - 1, state);
        let right = grow(height - 1, state);
        Some(Box::new(Node {
            apples,
            left,
            right,
        }))
    }

    let mut state = 1;
    for height in 1..=5 {
        for _ in 0..16 {
            prune(&mut grow(height, &mut state));
        }
    }
    for apples in [0, 2] {
        let mut vine = Node {
            apples,
            left: None,
            right: None,
        };
        for _ in 0..5 {
            vine = Node {
                apples: 0,
                left: Some(Box::new(vine)),
                right: None,
            };
            prune(&mut Some(Box::new(vine.clone())));
        }
    }
}
