// expect: fail at 3, 4, 5: one item splits into none and one, so the recursion never ends
pub fn min_max(items: &[i32]) -> (i32, i32) {
    if items.is_empty() {
        return (i32::MAX, i32::MIN);
    }
    let (xs, ys) = items.split_at(items.len() / 2);
    let first = min_max(xs);
    let second = min_max(ys);
    (first.0.min(second.0), first.1.max(second.1))
}
