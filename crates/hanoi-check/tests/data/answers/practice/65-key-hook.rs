// expect: fail at 12, 13: records one subset itself instead of calling for the rest
pub fn subsets(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    let rest = &items[1..];
    // Without the first item.
    subsets(rest, chosen, found);
    // With the first item.
    let mut with_first = chosen.clone();
    with_first.push(items[0]);
    found.push(with_first);
}
