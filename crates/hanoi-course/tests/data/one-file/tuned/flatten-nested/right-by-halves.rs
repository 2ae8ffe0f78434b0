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
        Nested::List(items) => halves(items),
    }
}

fn halves(items: &[Nested]) -> Vec<i32> {
    match items {
        [] => Vec::new(),
        [only] => flatten(only),
        _ => {
            let (left, right) = items.split_at(items.len() / 2);
            [halves(left), halves(right)].concat()
        }
    }
}
