// expect: pass
/// A number, or a list that may hold more lists.
#[derive(Debug, Clone, PartialEq)]
pub enum Nested {
    Number(i32),
    List(Vec<Nested>),
}

pub fn flatten(item: &Nested) -> Vec<i32> {
    match item {
        Nested::Number(n) => vec![*n],
        Nested::List(items) => {
            let Some((last, before)) = items.split_last() else {
                return vec![];
            };
            let mut flat = flatten(&Nested::List(before.to_vec()));
            flat.extend(flatten(last));
            flat
        }
    }
}
