// expect: fail at 13: the value goes in front of a smaller head
/// A linked list: nothing, or a number followed by a list.
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Empty,
    Link(i32, Box<List>),
}

pub fn insert(list: List, value: i32) -> List {
    match list {
        List::Empty => List::Link(value, Box::new(List::Empty)),
        List::Link(x, next) => {
            if value >= x {
                List::Link(value, Box::new(List::Link(x, next)))
            } else {
                List::Link(x, Box::new(insert(*next, value)))
            }
        }
    }
}
