// expect: fail at 17, 18, 23: a list's own numbers are all put before those of its sublists
/// A number, or a list that may hold more lists.
#[derive(Debug, Clone, PartialEq)]
pub enum Nested {
    Number(i32),
    List(Vec<Nested>),
}

pub fn flatten(item: &Nested) -> Vec<i32> {
    let mut numbers = Vec::new();
    let mut deeper = Vec::new();
    match item {
        Nested::Number(n) => numbers.push(*n),
        Nested::List(parts) => {
            for part in parts {
                match part {
                    Nested::Number(n) => numbers.push(*n),
                    Nested::List(_) => deeper.extend(flatten(part)),
                }
            }
        }
    }
    numbers.extend(deeper);
    numbers
}
