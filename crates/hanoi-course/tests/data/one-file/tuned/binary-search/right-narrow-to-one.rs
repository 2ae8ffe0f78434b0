// expect: pass
/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    match high - low {
        0 => None,
        1 if items[low] == target => Some(low),
        1 => None,
        len => {
            let cut = low + len / 2;
            if items[cut] <= target {
                search(items, target, cut, high)
            } else {
                search(items, target, low, cut)
            }
        }
    }
}
