//! # 60. Read a list
//!
//! Read [lesson 5](../../docs/lesson-5-linked-data.md) first.
//!
//! In exercise 53 you added up a slice. Now the numbers are in a **linked list**: each node holds a number, and the rest of the list.
//!
//! `list_total(list)` returns their sum. Its `match` is written, and so is the case of the empty list. Write the other case.
//!
//! ## Example
//!
//! | The list | Returns |
//! |---|---|
//! | empty | 0 |
//! | 5 → -2 | 3 |
//! | 4 → 5 → -2 | 7 |
//!
//! ## The Rust you need
//!
//! ```rust
//! struct Pet {
//!     age: u32,
//!     name: String,
//! }
//!
//! fn card(pet: &Option<Box<Pet>>) -> String {
//!     match pet {
//!         None => "no pet".to_string(),
//!         Some(found) => format!("{}, {}", shout(&found.name), found.age),
//!     }
//! }
//!
//! fn shout(name: &String) -> String {
//!     name.to_uppercase()
//! }
//! assert_eq!(card(&Some(Box::new(Pet { age: 3, name: "Rex".to_string() }))), "REX, 3");
//! ```
//!
//! In `Some(found)`, the name stands for what is inside. A dot reaches its fields, right through the `Box`. To pass on a field that is more than a
//! number, lend it with `&`.
//!
//! Hint: A node has two fields. Which is the first number, and which is the smaller problem?
//!
//! Hint: `node.next` is a whole list, perhaps an empty one. You don't have to look whether it is empty: the call does that.
//!
//! Hint: Add `node.value` to the result of `list_total(&node.next)`.
//!
//! Next: [exercise 61: change a list](../61-append/README.md).

/// One node of a linked list.
#[derive(Debug)]
pub struct Node {
    /// The number that it holds.
    pub value: i32,
    /// The rest of the list, or `None` if this node is the last.
    pub next: Option<Box<Node>>,
}

/// Returns the sum of the values in `list`.
pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            // task: add this node's value to the total of the rest
            let rest = list_total(&node.next);
            node.value + rest
            // end
        }
    }
}

fn main() {
    fn linked(values: &[i32]) -> Option<Box<Node>> {
        let (&value, rest) = values.split_first()?;
        Some(Box::new(Node { value, next: linked(rest) }))
    }

    let values = [4, 7, 20, -3, 0, 7, 7, 100];
    for start in 0..values.len() {
        for end in start..=values.len() {
            list_total(&linked(&values[start..end]));
        }
    }
}
