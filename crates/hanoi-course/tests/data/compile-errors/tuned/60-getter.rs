// a-field-is-read-as-it-is: `value` is a field, so it is read without parentheses.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            node.value() + list_total(&node.next)
        }
    }
}
