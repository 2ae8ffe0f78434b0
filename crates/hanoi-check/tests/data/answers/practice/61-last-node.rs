// expect: fail at 9, 15: does nothing to an empty list
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    if let Some(node) = list {
        if node.next.is_none() {
            node.next = Some(Box::new(Node { value, next: None }));
        } else {
            append(&mut node.next, value);
        }
    }
}
