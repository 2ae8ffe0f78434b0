// expect: pass
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    *list = Some(with_last(list.take(), value));
}

fn with_last(chain: Option<Box<Node>>, value: i32) -> Box<Node> {
    let Some(mut head) = chain else {
        return Box::new(Node { value, next: None });
    };
    head.next = Some(with_last(head.next.take(), value));
    head
}
