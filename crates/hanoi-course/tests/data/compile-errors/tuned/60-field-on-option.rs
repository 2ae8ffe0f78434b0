// match-opens-a-link: `list` is an Option, which has no field `value`; only the node inside has.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            list.value + list_total(&node.next)
        }
    }
}
