// expect: fail at 13, 14: adds the next value, so misses the first
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            match &node.next {
                None => 0,
                Some(next) => next.value + list_total(&node.next),
            }
        }
    }
}
