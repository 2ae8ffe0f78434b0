// expect: fail at 15, 16: popping takes the elements from right to left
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
            let mut todo = items.clone();
            let mut done = Vec::new();
            while let Some(next) = todo.pop() {
                done.extend(flatten(&next));
            }
            done
        }
    }
}
