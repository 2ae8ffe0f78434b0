// expect: pass
pub fn subsets(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    let rest = &items[1..];
    // Without the first item.
    subsets(rest, chosen, found);
    // With the first item.
    let mut longer = [chosen.as_slice(), &items[..1]].concat();
    subsets(rest, &mut longer, found);
}
