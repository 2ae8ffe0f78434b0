// expect: fail at 10: the right half keeps the middle item, so one item never gets smaller
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    if sorted.is_empty() {
        return false;
    }
    let mid = sorted.len() / 2;
    if sorted[mid] == wanted {
        true
    } else if sorted[mid] < wanted {
        is_among(&sorted[mid..], wanted)
    } else {
        is_among(&sorted[..mid], wanted)
    }
}
