// the-result-is-missing: The semicolon after the sum throws it away, so that arm gives no number.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            let rest = list_total(&node.next);
            node.value + rest;
        }
    }
}
