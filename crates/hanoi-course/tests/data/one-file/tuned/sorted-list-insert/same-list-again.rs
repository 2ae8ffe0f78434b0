// expect: fail at 12, 13: the call gets the whole list instead of its tail
/// A linked list: nothing, or a number followed by a list.
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Empty,
    Link(i32, Box<List>),
}

pub fn insert(list: List, value: i32) -> List {
    match &list {
        List::Link(head, _tail) if *head < value => {
            let smaller = list.clone();
            let inserted = insert(smaller, value);
            List::Link(*head, Box::new(inserted))
        }
        _ => List::Link(value, Box::new(list)),
    }
}
