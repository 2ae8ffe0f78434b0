// expect: fail at 10: nothing is added to an empty list
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {}
        Some(node) => {
            if node.next.is_none() {
                node.next = Some(Box::new(Node { value, next: None }));
            } else {
                append(&mut node.next, value);
            }
        }
    }
}
