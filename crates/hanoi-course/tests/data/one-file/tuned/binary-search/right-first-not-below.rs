// expect: pass
/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    let index = boundary(items, target, low, high);
    if index < high && items[index] == target {
        Some(index)
    } else {
        None
    }
}

fn boundary(items: &[i32], target: i32, low: usize, high: usize) -> usize {
    if low >= high {
        return low;
    }
    let mid = (low + high) / 2;
    if items[mid] < target {
        boundary(items, target, mid + 1, high)
    } else {
        boundary(items, target, low, mid)
    }
}
