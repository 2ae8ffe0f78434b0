// a-changed-link-is-not-returned: `append` returns nothing, so its result can't be assigned to the link.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            *list = Some(Box::new(Node { value, next: None }));
        }
        Some(node) => {
            node.next = append(&mut node.next, value);
        }
    }
}
