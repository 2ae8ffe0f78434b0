// expect: fail at 15: only the first number of each element is kept
/// A number, or a list that may hold more lists.
#[derive(Debug, Clone, PartialEq)]
pub enum Nested {
    Number(i32),
    List(Vec<Nested>),
}

pub fn flatten(item: &Nested) -> Vec<i32> {
    match item {
        Nested::Number(value) => vec![*value],
        Nested::List(values) => values
            .iter()
            .map(flatten)
            .filter_map(|flat| flat.first().copied())
            .collect(),
    }
}
