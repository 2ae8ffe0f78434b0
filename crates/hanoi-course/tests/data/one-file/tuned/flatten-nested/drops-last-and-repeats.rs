// expect: fail at 17, 18, 22: the slice helper stops with one element left, and equal neighbours are merged
/// A number, or a list that may hold more lists.
#[derive(Debug, Clone, PartialEq)]
pub enum Nested {
    Number(i32),
    List(Vec<Nested>),
}

pub fn flatten(item: &Nested) -> Vec<i32> {
    match item {
        Nested::Number(n) => vec![*n],
        Nested::List(items) => flatten_all(items),
    }
}

fn flatten_all(items: &[Nested]) -> Vec<i32> {
    if items.len() <= 1 {
        return Vec::new();
    }
    let mut all = flatten(&items[0]);
    all.extend(flatten_all(&items[1..]));
    all.dedup();
    all
}
