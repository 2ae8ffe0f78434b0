//! Solution 66: All orders.

/// Adds to `found` a list for each order of `items`: `chosen`, followed by the items in that order.
///
/// It leaves `chosen` as it was.
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    for index in 0..items.len() {
        let mut others = items.to_vec();
        chosen.push(others.remove(index));
        orders(&others, chosen, found);
        chosen.pop();
    }
}
