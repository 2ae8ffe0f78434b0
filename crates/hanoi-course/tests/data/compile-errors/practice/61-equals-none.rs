// is_none-asks-whether-a-link-is-empty: The list is compared with `== None`, but it has to be tested with `match` or `is_none()`.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    if *list == None {
        *list = Some(Box::new(Node { value: value, next: None }));
    } else {
        append(&mut list.next, value);
    }
}
