// expect: fail at 16, 21, 22: the numbers passed on the way are linked back in reverse order
/// A linked list: nothing, or a number followed by a list.
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Empty,
    Link(i32, Box<List>),
}

pub fn insert(list: List, value: i32) -> List {
    walk(list, value, Vec::new())
}

fn walk(list: List, value: i32, mut passed: Vec<i32>) -> List {
    match list {
        List::Link(n, next) if n < value => {
            passed.push(n);
            walk(*next, value, passed)
        }
        rest => {
            let mut result = List::Link(value, Box::new(rest));
            for n in passed {
                result = List::Link(n, Box::new(result));
            }
            result
        }
    }
}
