// expect: fail at 6, 7: the running smallest and largest start at 0, which may not be an item
pub fn min_max(items: &[i32]) -> (i32, i32) {
    if items.len() == 1 {
        return (items[0], items[0]);
    }
    let mut smallest = 0;
    let mut largest = 0;
    for half in items.chunks(items.len().div_ceil(2)) {
        let (lo, hi) = min_max(half);
        smallest = smallest.min(lo);
        largest = largest.max(hi);
    }
    (smallest, largest)
}
