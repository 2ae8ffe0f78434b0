use std::collections::{HashMap, HashSet};
fn reach<'a>(
    town: &'a str,
    roads: &HashMap<&'a str, Vec<&'a str>>,
    seen: &mut HashSet<&'a str>,
) -> usize {
    if !seen.insert(town) {
        return 0;
    }
    let mut count = 1;
    for next in &roads[town] {
        count += reach(next, roads, seen);
    }
    count
}
fn main() {
    let roads =
        HashMap::from([("Ash", vec!["Elm", "Oak"]), ("Elm", vec!["Oak"]), ("Oak", vec!["Ash"])]);
    println!("{}", reach("Ash", &roads, &mut HashSet::new()));
}
