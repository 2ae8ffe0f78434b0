// expect: pass
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    add(list, 0)
}

fn add(list: &Option<Box<Node>>, sum: i32) -> i32 {
    match list {
        None => sum,
        Some(node) => add(&node.next, sum + node.value),
    }
}
