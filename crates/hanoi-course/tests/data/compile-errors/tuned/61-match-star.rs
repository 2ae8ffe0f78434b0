// match-opens-a-link: Matching on `*list` moves the Box out of a borrowed link.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match *list {
        None => {
            *list = Some(Box::new(Node { value, next: None }));
        }
        Some(mut node) => {
            append(&mut node.next, value);
        }
    }
}
