// expect: fail at 12, 13: the last node's value is left out
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            if node.next.is_none() {
                return 0;
            }
            return node.value + list_total(&node.next);
        }
    }
}
