// expect: fail at 11: else-if misses the case where the right half holds both extremes
pub fn min_max(items: &[i32]) -> (i32, i32) {
    let n = items.len();
    if n == 1 {
        return (items[0], items[0]);
    }
    let mut best = min_max(&items[..n / 2]);
    let other = min_max(&items[n / 2..]);
    if other.0 < best.0 {
        best.0 = other.0;
    } else if other.1 > best.1 {
        best.1 = other.1;
    }
    best
}
