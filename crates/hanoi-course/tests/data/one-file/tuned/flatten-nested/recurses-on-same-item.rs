// expect: fail at 17: the call is given the whole list again, not the element
/// A number, or a list that may hold more lists.
#[derive(Debug, Clone, PartialEq)]
pub enum Nested {
    Number(i32),
    List(Vec<Nested>),
}

pub fn flatten(item: &Nested) -> Vec<i32> {
    match item {
        Nested::List(items) => {
            let mut out = Vec::new();
            for element in items {
                if let Nested::Number(n) = element {
                    out.push(*n);
                } else {
                    out.extend(flatten(item));
                }
            }
            out
        }
        Nested::Number(n) => vec![*n],
    }
}
