// expect: fail at 11: reaching the end of the list loses the value
/// A linked list: nothing, or a number followed by a list.
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Empty,
    Link(i32, Box<List>),
}

pub fn insert(list: List, value: i32) -> List {
    match list {
        List::Empty => List::Empty,
        List::Link(first, _) if value < first => List::Link(value, Box::new(list)),
        List::Link(first, rest) => {
            let rest = insert(*rest, value);
            List::Link(first, Box::new(rest))
        }
    }
}
