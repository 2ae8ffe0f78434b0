// expect: fail at 11, 13, 15: the results of both calls are dropped
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    if sorted.is_empty() {
        return false;
    }
    let mid = sorted.len() / 2;
    if sorted[mid] == wanted {
        return true;
    }
    if wanted < sorted[mid] {
        is_among(&sorted[..mid], wanted);
    } else {
        is_among(&sorted[mid + 1..], wanted);
    }
    false
}
