// expect: fail at 10: the right half keeps the middle item, so a list of one never shrinks
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    if sorted.is_empty() {
        return false;
    }
    let middle = sorted.len() / 2;
    if sorted[middle] == wanted {
        true
    } else if sorted[middle] < wanted {
        is_among(&sorted[middle..], wanted)
    } else {
        is_among(&sorted[..middle], wanted)
    }
}
