// a-link-is-not-yet-a-number: `node.next` is the rest of the list, not a number that can be added.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            node.value + node.next
        }
    }
}
