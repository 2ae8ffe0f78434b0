// expect: fail at 9, 10, 12: searches the half that cannot hold the target
/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    if low < high {
        let m = low + (high - low) / 2;
        if items[m] == target {
            return Some(m);
        }
        let (from, to) = if items[m] > target {
            (m + 1, high)
        } else {
            (low, m)
        };
        search(items, target, from, to)
    } else {
        None
    }
}
