// expect: fail at 14: the loop starts at index 1
/// A number, or a list that may hold more lists.
#[derive(Debug, Clone, PartialEq)]
pub enum Nested {
    Number(i32),
    List(Vec<Nested>),
}

pub fn flatten(item: &Nested) -> Vec<i32> {
    match item {
        Nested::Number(x) => vec![*x],
        Nested::List(list) => {
            let mut flat = vec![];
            for i in 1..list.len() {
                flat.append(&mut flatten(&list[i]));
            }
            flat
        }
    }
}
