// expect: fail at 13, 14: an empty list has no base case, so index 0 panics
/// A number, or a list that may hold more lists.
#[derive(Debug, Clone, PartialEq)]
pub enum Nested {
    Number(i32),
    List(Vec<Nested>),
}

pub fn flatten(item: &Nested) -> Vec<i32> {
    let list = match item {
        Nested::Number(n) => return vec![*n],
        Nested::List(list) => list,
    };
    let mut head = flatten(&list[0]);
    if list.len() > 1 {
        let tail = Nested::List(list[1..].to_vec());
        head.extend(flatten(&tail));
    }
    head
}
