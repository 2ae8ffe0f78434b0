// expect: fail at 10, 11, 12, 13: no return after the call, so the new node replaces the whole list
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    if let Some(head) = list {
        append(&mut head.next, value);
    }
    let new_node = Node { value, next: None };
    *list = Some(Box::new(new_node));
}
