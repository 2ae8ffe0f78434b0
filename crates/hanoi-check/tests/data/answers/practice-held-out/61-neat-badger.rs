// expect: fail at 10: passes on the node's value instead of the new one
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        Some(current) => append(&mut current.next, current.value),
        None => *list = Some(Box::new(Node { value, next: None })),
    }
}
