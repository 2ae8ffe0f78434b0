fn sort<T: Ord + Clone>(items: Vec<T>) -> Vec<T> {
    if items.len() <= 1 {
        return items;
    }
    let mut left = items;
    let right = left.split_off(left.len() / 2);
    merge(sort(left), sort(right))
}
fn merge<T>(left: Vec<T>, right: Vec<T>) -> Vec<T>
where
    T: Ord,
{
    let mut merged = Vec::new();
    let mut right = right.into_iter().peekable();
    for item in left {
        while let Some(smaller) = right.next_if(|other| *other < item) {
            merged.push(smaller);
        }
        merged.push(item);
    }
    merged.extend(right);
    merged
}
fn main() {
    println!("{:?}", sort(vec!["pear", "fig", "apple", "kiwi"]));
}
