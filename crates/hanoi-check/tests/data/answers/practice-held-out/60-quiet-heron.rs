// expect: fail at 14, 15: walks the list in a loop and also adds the total of each rest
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
            let mut current = &node.next;
            while let Some(other) = current {
                sum += list_total(current);
                current = &other.next;
            }
            sum
        }
    }
}
