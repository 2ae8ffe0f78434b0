// expect: fail at 6: a range of one item is reported as a hit without comparing
/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    match high - low {
        0 => None,
        1 => Some(low),
        len => {
            let mid = low + len / 2;
            if target < items[mid] {
                search(items, target, low, mid)
            } else {
                search(items, target, mid, high)
            }
        }
    }
}
