// expect: fail at 14, 15: the rest is never put back
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            *list = Some(Box::new(Node { value, next: None }));
        }
        Some(node) => {
            let mut rest = node.next.take();
            append(&mut rest, value);
        }
    }
}
