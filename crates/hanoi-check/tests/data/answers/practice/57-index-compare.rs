// expect: fail at 10: compares with the index
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    if sorted.is_empty() {
        return false;
    }
    let mid = sorted.len() / 2;
    if sorted[mid] == wanted {
        return true;
    }
    if wanted < mid as i32 {
        is_among(&sorted[..mid], wanted)
    } else {
        is_among(&sorted[mid + 1..], wanted)
    }
}
