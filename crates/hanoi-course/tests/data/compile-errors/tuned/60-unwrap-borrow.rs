// match-opens-a-link: `unwrap` would move the node out of a list that is only borrowed.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    if list.is_none() {
        return 0;
    }
    let node = list.unwrap();
    node.value + list_total(&node.next)
}
