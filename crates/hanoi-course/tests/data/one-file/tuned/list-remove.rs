//! # Remove a value from a list
//!
//! A `List` is empty, or its head is a node with a value and the rest of the list. Write the method `remove_all`, which unlinks
//! every node that holds a given value. The other nodes keep their order.
//!
//! Hint: Let a call on `rest` deal with everything behind the first node.
//!
//! Hint: `self.head.take()` hands you the first node and leaves the list empty. What must go back in?

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    pub head: Option<Box<Node>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub value: i32,
    pub rest: List,
}

impl List {
    /// Removes every node whose value is `target`.
    pub fn remove_all(&mut self, target: i32) {
        if let Some(mut node) = self.head.take() {
            node.rest.remove_all(target);
            if node.value == target {
                self.head = node.rest.head;
            } else {
                self.head = Some(node);
            }
        }
    }
}

fn main() {
    let lists: [&[i32]; 18] = [
        &[],
        &[1],
        &[2],
        &[1, 1],
        &[1, 2],
        &[2, 1],
        &[1, 2, 3],
        &[3, 2, 1],
        &[1, 2, 1],
        &[2, 2, 2],
        &[1, 2, 2],
        &[3, 3, 1],
        &[1, 2, 2, 3],
        &[2, 1, 2, 1],
        &[1, 2, 3, 4],
        &[4, 1, 1, 1, 2],
        &[3, 1, 4, 1, 3],
        &[2, 2, 3, 4, 3, 3],
    ];
    for values in lists {
        for target in 1..=4 {
            let mut list = List { head: None };
            for &value in values.iter().rev() {
                list = List {
                    head: Some(Box::new(Node { value, rest: list })),
                };
            }
            list.remove_all(target);
        }
    }
}
