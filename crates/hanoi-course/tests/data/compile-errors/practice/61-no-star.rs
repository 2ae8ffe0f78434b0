// a-link-is-replaced-through-a-star: The new node is assigned to the reference `list` instead of to the place `*list`.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            list = Some(Box::new(Node { value: value, next: None }));
        }
        Some(node) => {
            append(&mut node.next, value);
        }
    }
}
