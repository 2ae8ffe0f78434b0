// expect: fail at 13, 15: gives 0 for the last node, and adds the next node's value
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            if let Some(following) = &node.next {
                following.value + list_total(&node.next)
            } else {
                0
            }
        }
    }
}
