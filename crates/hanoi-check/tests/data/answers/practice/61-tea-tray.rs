// expect: fail at 14, 15, 16: takes the rest out of the node and never puts it back
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    if list.is_none() {
        *list = Some(Box::new(Node { value, next: None }));
        return;
    }
    let node = list.as_mut().unwrap();
    let mut rest = node.next.take();
    append(&mut rest, value);
}
