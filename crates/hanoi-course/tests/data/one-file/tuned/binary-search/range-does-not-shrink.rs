// expect: fail at 9: the upper half still includes the middle
/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    if low == high {
        return None;
    }
    let middle = (low + high) / 2;
    if target > items[middle] {
        return search(items, target, middle, high);
    }
    if target < items[middle] {
        return search(items, target, low, middle);
    }
    Some(middle)
}
