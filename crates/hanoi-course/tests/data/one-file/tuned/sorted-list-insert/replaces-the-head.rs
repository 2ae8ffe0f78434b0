// expect: fail at 14: the value takes the place of the first larger number
/// A linked list: nothing, or a number followed by a list.
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Empty,
    Link(i32, Box<List>),
}

pub fn insert(list: List, value: i32) -> List {
    if let List::Link(n, next) = list {
        if n < value {
            List::Link(n, Box::new(insert(*next, value)))
        } else {
            List::Link(value, next)
        }
    } else {
        List::Link(value, Box::new(List::Empty))
    }
}
