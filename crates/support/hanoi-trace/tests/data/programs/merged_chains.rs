type List = Option<Box<Node>>;
struct Node {
    value: i32,
    next: List,
}
fn list(values: &[i32]) -> List {
    let (&value, rest) = values.split_first()?;
    Some(Box::new(Node { value, next: list(rest) }))
}
fn merge(one: List, other: List) -> List {
    match (one, other) {
        (None, rest) | (rest, None) => rest,
        (Some(mut a), Some(b)) if a.value <= b.value => {
            a.next = merge(a.next.take(), Some(b));
            Some(a)
        }
        (a, Some(mut b)) => {
            b.next = merge(a, b.next.take());
            Some(b)
        }
    }
}
fn main() {
    let odd = list(&[1, 3, 7]);
    let even = list(&[2, 4]);
    println!("{}", merge(odd, even).unwrap().value);
}
