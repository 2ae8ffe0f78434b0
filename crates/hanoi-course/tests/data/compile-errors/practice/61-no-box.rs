// a-new-node-goes-into-boxnew-and-some: The new node is put into `Some` without a Box around it.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            *list = Some(Node { value: value, next: None });
        }
        Some(node) => {
            append(&mut node.next, value);
        }
    }
}
