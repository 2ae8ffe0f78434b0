// the-call-takes-a-link-and-not-a-node: The call passes the node, but the function wants the link `&node.next`.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            node.value + list_total(node)
        }
    }
}
