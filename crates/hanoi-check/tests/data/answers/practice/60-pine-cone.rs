// expect: fail at 14, 15: adds the next node's value itself and drops the total of the rest
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            let mut sum = node.value;
            if let Some(next) = &node.next {
                sum += next.value;
                list_total(&next.next);
            }
            sum
        }
    }
}
