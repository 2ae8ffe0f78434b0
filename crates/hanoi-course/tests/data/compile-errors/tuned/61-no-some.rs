// a-new-node-goes-into-boxnew-and-some: The link is an Option, so the Box needs Some around it.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            *list = Box::new(Node { value, next: None });
        }
        Some(node) => {
            append(&mut node.next, value);
        }
    }
}
