// is_none-asks-whether-a-link-is-empty: `==` can't compare links because Node has no PartialEq; use `is_none()`.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            if node.next == None {
                return node.value;
            }
            node.value + list_total(&node.next)
        }
    }
}
