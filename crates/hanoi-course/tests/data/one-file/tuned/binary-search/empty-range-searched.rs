// expect: fail at 4: the base case lets an empty range through
/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    if low > high {
        return None;
    }
    let mid = (low + high) / 2;
    match items[mid] {
        x if x == target => Some(mid),
        x if x < target => search(items, target, mid + 1, high),
        _ => search(items, target, low, mid),
    }
}
