// a-new-node-goes-into-boxnew-and-some: A Box is made with `Box::new(...)`, not `Box(...)`.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            *list = Some(Box(Node { value, next: None }));
        }
        Some(node) => {
            append(&mut node.next, value);
        }
    }
}
