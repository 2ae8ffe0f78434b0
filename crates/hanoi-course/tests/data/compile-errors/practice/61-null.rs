// there-is-no-null: Java's `null` is written for the empty link, which is `None` in Rust.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            *list = Some(Box::new(Node { value: value, next: null }));
        }
        Some(node) => {
            append(&mut node.next, value);
        }
    }
}
