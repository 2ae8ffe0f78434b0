// expect: fail at 12: the lower half ends at mid - 1, which skips an item or underflows
use std::cmp::Ordering;

/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    if low >= high {
        return None;
    }
    let mid = (low + high) / 2;
    match target.cmp(&items[mid]) {
        Ordering::Equal => Some(mid),
        Ordering::Less => search(items, target, low, mid - 1),
        Ordering::Greater => search(items, target, mid + 1, high),
    }
}
