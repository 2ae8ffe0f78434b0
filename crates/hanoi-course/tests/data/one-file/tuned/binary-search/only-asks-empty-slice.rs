// expect: fail at 4: tests the slice for emptiness, not the range
/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    if items.is_empty() {
        return None;
    }
    let center = (low + high) / 2;
    let value = items[center];
    if value < target {
        search(items, target, center + 1, high)
    } else if value > target {
        search(items, target, low, center)
    } else {
        Some(center)
    }
}
