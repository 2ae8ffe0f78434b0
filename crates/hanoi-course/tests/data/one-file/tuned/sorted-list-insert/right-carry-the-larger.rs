// expect: pass
/// A linked list: nothing, or a number followed by a list.
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Empty,
    Link(i32, Box<List>),
}

pub fn insert(list: List, value: i32) -> List {
    match list {
        List::Empty => List::Link(value, Box::new(List::Empty)),
        List::Link(head, tail) => {
            let rest = insert(*tail, head.max(value));
            List::Link(head.min(value), Box::new(rest))
        }
    }
}
