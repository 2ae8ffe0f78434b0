// a-link-is-not-yet-a-number: `list_total` is a free function, not a method of the link.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            node.value + node.next.list_total()
        }
    }
}
