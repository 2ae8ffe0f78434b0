// expect: pass
/// A linked list: nothing, or a number followed by a list.
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Empty,
    Link(i32, Box<List>),
}

pub fn insert(mut list: List, value: i32) -> List {
    place(&mut list, value);
    list
}

fn place(spot: &mut List, value: i32) {
    match spot {
        List::Link(n, next) if *n <= value => place(next, value),
        _ => {
            let rest = std::mem::replace(spot, List::Empty);
            *spot = List::Link(value, Box::new(rest));
        }
    }
}
