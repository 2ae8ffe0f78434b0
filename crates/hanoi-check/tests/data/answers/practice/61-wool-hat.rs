// expect: fail at 10, 11, 13: every call stores the new node, which replaces the whole list
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    if let Some(node) = list {
        append(&mut node.next, value);
    }
    let new_node = Node { value, next: None };
    *list = Some(Box::new(new_node));
}
