// a-link-is-lent-and-stays-in-its-node: The call passes `node.next` itself, but the function wants it lent with `&`.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            node.value + list_total(node.next)
        }
    }
}
