// expect: fail at 17, 18: returning after a sublist loses the elements that follow it
/// A number, or a list that may hold more lists.
#[derive(Debug, Clone, PartialEq)]
pub enum Nested {
    Number(i32),
    List(Vec<Nested>),
}

pub fn flatten(item: &Nested) -> Vec<i32> {
    let mut v = Vec::new();
    if let Nested::Number(n) = item {
        v.push(*n);
    }
    if let Nested::List(items) = item {
        for x in items {
            v.extend(flatten(x));
            if let Nested::List(_) = x {
                return v;
            }
        }
    }
    v
}
