// expect: fail at 10: the largest is taken from the right half's smallest
pub fn min_max(items: &[i32]) -> (i32, i32) {
    if let [x] = items {
        return (*x, *x);
    }
    let half = items.len() / 2;
    let l = min_max(&items[..half]);
    let r = min_max(&items[half..]);
    let low = l.0.min(r.0);
    let high = l.1.max(r.0);
    (low, high)
}
