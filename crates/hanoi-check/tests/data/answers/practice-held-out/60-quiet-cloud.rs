// expect: fail at 13: adds 1 for each node instead of its value
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            let remaining = &node.next;
            return 1 + list_total(remaining);
        }
    }
}
