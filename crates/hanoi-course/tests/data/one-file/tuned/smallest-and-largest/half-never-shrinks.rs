// expect: fail at 6, 7: with two items the left part is the whole slice
pub fn min_max(items: &[i32]) -> (i32, i32) {
    if items.len() == 1 {
        return (items[0], items[0]);
    }
    let mid = items.len() / 2;
    let (a, b) = min_max(&items[0..=mid]);
    let (c, d) = min_max(&items[mid..]);
    (a.min(c), b.max(d))
}
