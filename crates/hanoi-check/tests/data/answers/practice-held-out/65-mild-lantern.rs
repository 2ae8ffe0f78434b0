// expect: fail at 11, 12, 15: tries every item as the first, and empties chosen afterwards
pub fn subsets(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    let rest = &items[1..];
    // Without the first item.
    subsets(rest, chosen, found);
    // With the first item.
    for item in items {
        chosen.push(*item);
        subsets(rest, chosen, found);
    }
    chosen.clear();
}
