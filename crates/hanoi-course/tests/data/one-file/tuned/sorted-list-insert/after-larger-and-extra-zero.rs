// expect: fail at 12, 16, 17: the value goes after the larger head, and the base case adds a 0
/// A linked list: nothing, or a number followed by a list.
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Empty,
    Link(i32, Box<List>),
}

pub fn insert(list: List, value: i32) -> List {
    match list {
        List::Empty => {
            let end = List::Link(0, Box::new(List::Empty));
            List::Link(value, Box::new(end))
        }
        List::Link(h, t) if h >= value => {
            let new_link = List::Link(value, t);
            List::Link(h, Box::new(new_link))
        }
        List::Link(h, t) => List::Link(h, Box::new(insert(*t, value))),
    }
}
