// there-is-no-keyword-new: Rust has no `new` keyword; a node is built with a struct literal.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            let node = new Node(value);
            *list = Some(Box::new(node));
        }
        Some(node) => {
            append(&mut node.next, value);
        }
    }
}
