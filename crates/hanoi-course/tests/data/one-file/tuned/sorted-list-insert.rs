//! # Insert into a sorted list
//!
//! The numbers of a linked list are in ascending order. Write `insert`, which takes the list
//! and returns it with one more number, still in order. A number that is already there is
//! added again, so the list always grows by one link.
//!
//! Hint: In which two situations does the new number go at the very front?
//!
//! Hint: Otherwise the head stays where it is, and the number belongs in the tail.

/// A linked list: nothing, or a number followed by a list.
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Empty,
    Link(i32, Box<List>),
}

/// Returns the ascending `list` with `value` added in its place.
pub fn insert(list: List, value: i32) -> List {
    match list {
        List::Link(head, tail) if head < value => List::Link(head, Box::new(insert(*tail, value))),
        rest => List::Link(value, Box::new(rest)),
    }
}

fn main() {
    fn list_of(numbers: &[i32]) -> List {
        let mut list = List::Empty;
        for &n in numbers.iter().rev() {
            list = List::Link(n, Box::new(list));
        }
        list
    }

    let samples: [&[i32]; 7] = [
        &[],
        &[3],
        &[1, 5],
        &[2, 2, 2],
        &[-1, 0, 4, 7],
        &[1, 3, 3, 6, 8],
        &[0, 1, 2, 4, 5, 6, 8],
    ];
    for numbers in samples {
        for value in -2..=9 {
            insert(list_of(numbers), value);
        }
    }
}
