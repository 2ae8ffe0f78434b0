// a-link-is-lent-and-stays-in-its-node: `current` holds a reference, but is assigned the link itself without `&`.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    let mut sum = 0;
    let mut current = list;
    while let Some(node) = current {
        sum += node.value;
        current = node.next;
    }
    sum
}
