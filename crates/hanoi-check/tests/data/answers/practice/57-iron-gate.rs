// expect: fail at 7: high is the last index, but the search stops while one item is still left
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    search(sorted, wanted, 0, sorted.len() as i32 - 1)
}

fn search(sorted: &[i32], wanted: i32, low: i32, high: i32) -> bool {
    if low >= high {
        return false;
    }
    let mid = (low + high) / 2;
    let value = sorted[mid as usize];
    if value == wanted {
        return true;
    }
    if wanted < value {
        return search(sorted, wanted, low, mid - 1);
    }
    search(sorted, wanted, mid + 1, high)
}
