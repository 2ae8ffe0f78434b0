// expect: fail at 10, 12: every call overwrites its place
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    if let Some(node) = list {
        append(&mut node.next, value);
    }
    *list = Some(Box::new(Node { value, next: None }));
}
