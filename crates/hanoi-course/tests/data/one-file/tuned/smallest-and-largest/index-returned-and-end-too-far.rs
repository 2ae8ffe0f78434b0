// expect: fail at 3, 8: the base case returns indices, and the inclusive range ends past the slice
pub fn min_max(items: &[i32]) -> (i32, i32) {
    search(items, 0, items.len())
}

fn search(items: &[i32], lo: usize, hi: usize) -> (i32, i32) {
    if lo == hi {
        return (lo as i32, hi as i32);
    }
    let mid = (lo + hi) / 2;
    let left = search(items, lo, mid);
    let right = search(items, mid + 1, hi);
    (left.0.min(right.0), left.1.max(right.1))
}
