// expect: fail at 8, 10, 15: what the calls find is thrown away
/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    let mut found = None;
    if high > low {
        let mid = (high + low) / 2;
        if items[mid] < target {
            search(items, target, mid + 1, high);
        } else if items[mid] > target {
            search(items, target, low, mid);
        } else {
            found = Some(mid);
        }
    }
    found
}
