// a-struct-is-built-from-its-fields: The new node must be given all its fields, and `next` is missing.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            *list = Some(Box::new(Node { value }));
        }
        Some(node) => {
            append(&mut node.next, value);
        }
    }
}
