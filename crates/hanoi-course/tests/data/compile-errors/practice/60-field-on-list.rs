// match-opens-a-link: The field is read from `list`, which is an Option, instead of from `node`.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            node.value + list_total(&list.next)
        }
    }
}
