// expect: fail at 14, 15, 16: both loops and calls, so later values count many times
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            let mut total = node.value;
            let mut current = &node.next;
            while let Some(other) = current {
                total += list_total(current);
                current = &other.next;
            }
            total
        }
    }
}
