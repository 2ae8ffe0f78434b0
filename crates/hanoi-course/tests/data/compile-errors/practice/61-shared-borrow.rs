// to-change-a-link-lend-it-with-mut: The rest is lent with `&`, but a call that changes it needs `&mut`.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            *list = Some(Box::new(Node { value: value, next: None }));
        }
        Some(node) => {
            append(&node.next, value);
        }
    }
}
