// expect: pass
pub fn min_max(items: &[i32]) -> (i32, i32) {
    between(items, 0, items.len() - 1)
}

fn between(items: &[i32], lo: usize, hi: usize) -> (i32, i32) {
    if lo == hi {
        return (items[lo], items[lo]);
    }
    let mid = (lo + hi) / 2;
    let (a, b) = between(items, lo, mid);
    let (c, d) = between(items, mid + 1, hi);
    (a.min(c), b.max(d))
}
