// a-struct-is-built-from-its-fields: Node has no function `new`, because Rust supplies no constructor.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            *list = Some(Box::new(Node::new(value)));
        }
        Some(node) => {
            append(&mut node.next, value);
        }
    }
}
