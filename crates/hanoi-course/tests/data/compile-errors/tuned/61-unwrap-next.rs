// match-opens-a-link: `unwrap` would move the node out of the borrowed list.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    if list.is_none() {
        *list = Some(Box::new(Node { value, next: None }));
    } else {
        append(&mut list.unwrap().next, value);
    }
}
