// expect: fail at 7, 8, 9: looks for the smallest only on the left and the largest only on the right
pub fn min_max(items: &[i32]) -> (i32, i32) {
    if items.len() == 1 {
        return (items[0], items[0]);
    }
    let middle = items.len() / 2;
    let (smallest, _) = min_max(&items[..middle]);
    let (_, largest) = min_max(&items[middle..]);
    (smallest, largest)
}
