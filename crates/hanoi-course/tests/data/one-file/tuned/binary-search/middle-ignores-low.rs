// expect: fail at 7, 18: the middle is not offset by low
/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    if high <= low {
        return None;
    }
    let i = middle(low, high);
    if items[i] == target {
        Some(i)
    } else if target < items[i] {
        search(items, target, low, i)
    } else {
        search(items, target, i + 1, high)
    }
}

fn middle(low: usize, high: usize) -> usize {
    (high - low) / 2
}
