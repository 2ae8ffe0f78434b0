// expect: pass
pub fn subsets(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    let rest = &items[1..];
    subsets(rest, chosen, found);
    let mut with_first = chosen.clone();
    with_first.push(items[0]);
    subsets(rest, &mut with_first, found);
}
