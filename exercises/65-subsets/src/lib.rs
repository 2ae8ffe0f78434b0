//! Exercise 65: All subsets. The task is in `README.md`.

/// Adds to `found` a list for each subset of `items`: `chosen`, followed by that subset.
///
/// It leaves `chosen` as it was.
pub fn subsets(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    let rest = &items[1..];
    // Without the first item.
    subsets(rest, chosen, found);
    // With the first item.
    todo!("find the subsets that have the first item");
}
