// there-is-no-null: Rust has no `null`; an empty list is `None`.
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn list_total(list: &Option<Box<Node>>) -> i32 {
    if list == null {
        return 0;
    }
    list.value + list_total(list.next)
}
