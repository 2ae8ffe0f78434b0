// expect: pass
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    if let Some(mut node) = list.take() {
        append(&mut node.next, value);
        *list = Some(node);
    } else {
        *list = Some(Box::new(Node { value, next: None }));
    }
}
