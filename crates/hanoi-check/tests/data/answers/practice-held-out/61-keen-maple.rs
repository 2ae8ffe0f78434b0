// expect: fail at 9, 10: adds only after a last node, so an empty list stays empty
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    if list.is_none() {
        return;
    }
    let node = list.as_mut().unwrap();
    if node.next.is_none() {
        node.next = Some(Box::new(Node { value, next: None }));
    } else {
        append(&mut node.next, value);
    }
}
