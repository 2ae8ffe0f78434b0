// expect: fail at 13, 14: the item is never taken off chosen again
pub fn subsets(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    let rest = &items[1..];
    // Without the first item.
    subsets(rest, chosen, found);
    // With the first item.
    let first = items[0];
    chosen.push(first);
    subsets(rest, chosen, found);
}
