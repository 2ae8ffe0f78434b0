// expect: fail at 16: the smaller call inserts the head instead of the value
/// A linked list: nothing, or a number followed by a list.
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Empty,
    Link(i32, Box<List>),
}

pub fn insert(list: List, value: i32) -> List {
    let List::Link(head, tail) = list else {
        return cons(value, List::Empty);
    };
    if value <= head {
        return cons(value, cons(head, *tail));
    }
    let new_tail = insert(*tail, head);
    cons(head, new_tail)
}

fn cons(n: i32, list: List) -> List {
    List::Link(n, Box::new(list))
}
