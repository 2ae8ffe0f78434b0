// a-new-node-goes-into-boxnew-and-some: The new node needs a Box around it inside the Some.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            *list = Some(Node { value, next: None });
        }
        Some(node) => {
            append(&mut node.next, value);
        }
    }
}
