//! Solution 65: All subsets.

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
    chosen.push(items[0]);
    subsets(rest, chosen, found);
    chosen.pop();
}
