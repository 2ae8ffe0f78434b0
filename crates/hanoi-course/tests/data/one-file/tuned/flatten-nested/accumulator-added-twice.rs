// expect: fail at 18, 19: the helper's result already holds the accumulator, and is appended to it
/// A number, or a list that may hold more lists.
#[derive(Debug, Clone, PartialEq)]
pub enum Nested {
    Number(i32),
    List(Vec<Nested>),
}

pub fn flatten(item: &Nested) -> Vec<i32> {
    gather(item, Vec::new())
}

fn gather(item: &Nested, mut acc: Vec<i32>) -> Vec<i32> {
    match item {
        Nested::Number(n) => acc.push(*n),
        Nested::List(items) => {
            for it in items {
                let found = gather(it, acc.clone());
                acc.extend(found);
            }
        }
    }
    acc
}
