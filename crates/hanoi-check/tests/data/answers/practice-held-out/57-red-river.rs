// expect: fail at 7, 14, 16, 18: skips a range of one item, and drops the calls' results
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    search(sorted, wanted, 0, sorted.len() as i32 - 1)
}

fn search(arr: &[i32], target: i32, low: i32, high: i32) -> bool {
    if low >= high {
        return false;
    }
    let mid = (low + high) / 2;
    if arr[mid as usize] == target {
        return true;
    } else if arr[mid as usize] > target {
        search(arr, target, low, mid - 1);
    } else {
        search(arr, target, mid + 1, high);
    }
    return false;
}
