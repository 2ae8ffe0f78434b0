// expect: fail at 8, 9: the item at mid is in neither half
pub fn min_max(items: &[i32]) -> (i32, i32) {
    match items.len() {
        1 => (items[0], items[0]),
        2 => (items[0].min(items[1]), items[0].max(items[1])),
        n => {
            let mid = n / 2;
            let a = min_max(&items[..mid]);
            let b = min_max(&items[mid + 1..]);
            (a.0.min(b.0), a.1.max(b.1))
        }
    }
}
