// expect: fail at 4, 5, 9: gives up on a range of one item, and returns the value instead of its index
/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    if low + 1 >= high {
        return None;
    }
    let mid = (low + high) / 2;
    if items[mid] == target {
        return Some(items[mid] as usize);
    }
    if items[mid] < target {
        return search(items, target, mid + 1, high);
    }
    return search(items, target, low, mid);
}
