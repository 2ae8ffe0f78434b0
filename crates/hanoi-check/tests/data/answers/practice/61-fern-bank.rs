// expect: fail at 10: passes on the node's value in place of the new value
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    if let Some(node) = list {
        append(&mut node.next, node.value);
    } else {
        let last = Node {
            value: value,
            next: None,
        };
        *list = Some(Box::new(last));
    }
}
