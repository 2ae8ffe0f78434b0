// expect: fail at 15: each element's numbers replace those found so far
/// A number, or a list that may hold more lists.
#[derive(Debug, Clone, PartialEq)]
pub enum Nested {
    Number(i32),
    List(Vec<Nested>),
}

pub fn flatten(item: &Nested) -> Vec<i32> {
    let mut result = Vec::new();
    match item {
        Nested::Number(n) => result.push(*n),
        Nested::List(children) => {
            for child in children {
                result = flatten(child);
            }
        }
    }
    result
}
