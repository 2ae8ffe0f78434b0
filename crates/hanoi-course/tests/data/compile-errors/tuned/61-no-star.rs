// a-link-is-replaced-through-a-star: Assigning to the caller's place needs `*list`, since `list` is a reference.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            list = Some(Box::new(Node { value, next: None }));
        }
        Some(node) => {
            append(&mut node.next, value);
        }
    }
}
