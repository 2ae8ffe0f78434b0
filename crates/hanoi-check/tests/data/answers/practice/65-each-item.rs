// expect: fail at 9, 10: takes every item in turn
pub fn subsets(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    let rest = &items[1..];
    subsets(rest, chosen, found);
    for item in items {
        chosen.push(*item);
        subsets(rest, chosen, found);
        chosen.pop();
    }
}
