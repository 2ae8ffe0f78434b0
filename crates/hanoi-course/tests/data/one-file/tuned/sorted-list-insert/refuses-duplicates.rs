// expect: fail at 16: a value that is already present is not added
use std::cmp::Ordering;

/// A linked list: nothing, or a number followed by a list.
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Empty,
    Link(i32, Box<List>),
}

pub fn insert(list: List, value: i32) -> List {
    match list {
        List::Empty => List::Link(value, Box::new(list)),
        List::Link(n, rest) => match value.cmp(&n) {
            Ordering::Less => List::Link(value, Box::new(List::Link(n, rest))),
            Ordering::Equal => List::Link(n, rest),
            Ordering::Greater => List::Link(n, Box::new(insert(*rest, value))),
        },
    }
}
