// a-link-is-not-yet-a-number: The link to the rest is added as if it were a number, with no recursive call.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            node.value + &node.next
        }
    }
}
