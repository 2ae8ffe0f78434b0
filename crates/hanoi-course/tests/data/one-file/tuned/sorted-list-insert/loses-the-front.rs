// expect: fail at 14: the head is not put back in front of the smaller call's result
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
            if head < value {
                return insert(*tail, value);
            }
            let old = List::Link(head, tail);
            List::Link(value, Box::new(old))
        }
    }
}
