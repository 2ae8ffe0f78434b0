// a-struct-is-built-from-its-fields: The node is made with a constructor `Node::new` that nobody has written.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            *list = Some(Box::new(Node::new(value, None)));
        }
        Some(node) => {
            append(&mut node.next, value);
        }
    }
}
