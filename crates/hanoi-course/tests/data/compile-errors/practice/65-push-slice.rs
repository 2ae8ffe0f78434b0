// none: The whole slice is pushed onto `chosen`, where only its first item belongs.
pub fn subsets(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    let rest = &items[1..];
    subsets(rest, chosen, found);
    chosen.push(items);
    subsets(rest, chosen, found);
    chosen.pop();
}
