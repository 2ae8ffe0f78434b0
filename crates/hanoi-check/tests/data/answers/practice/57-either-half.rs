// expect: fail at 10: searches both halves
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    if sorted.is_empty() {
        return false;
    }
    let mid = sorted.len() / 2;
    if sorted[mid] == wanted {
        return true;
    }
    is_among(&sorted[..mid], wanted) || is_among(&sorted[mid + 1..], wanted)
}
