// expect: fail at 13, 14, 16: the recursion goes on after the value has been placed
/// A linked list: nothing, or a number followed by a list.
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Empty,
    Link(i32, Box<List>),
}

pub fn insert(list: List, value: i32) -> List {
    let List::Link(head, tail) = list else {
        return List::Link(value, Box::new(List::Empty));
    };
    let rest = insert(*tail, value);
    let whole = List::Link(head, Box::new(rest));
    if value <= head {
        List::Link(value, Box::new(whole))
    } else {
        whole
    }
}
