// expect: pass
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => {
            let Node { value, next } = node.as_ref();
            if next.is_none() {
                return *value;
            }
            list_total(next) + value
        }
    }
}
