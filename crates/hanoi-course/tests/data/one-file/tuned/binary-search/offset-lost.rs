// expect: fail at 18: an index in the upper half is not shifted back
/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    let index = look(&items[low..high], target)?;
    Some(low + index)
}

fn look(part: &[i32], target: i32) -> Option<usize> {
    if part.is_empty() {
        return None;
    }
    let mid = part.len() / 2;
    if part[mid] == target {
        Some(mid)
    } else if part[mid] > target {
        look(&part[..mid], target)
    } else {
        look(&part[mid + 1..], target)
    }
}
