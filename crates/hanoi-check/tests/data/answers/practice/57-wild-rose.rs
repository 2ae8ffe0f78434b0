// expect: fail at 8, 9, 11: compares with the index, and drops the results of the calls
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    let mut found = false;
    if sorted.len() > 0 {
        let mid = sorted.len() / 2;
        if sorted[mid] == wanted {
            found = true;
        } else if wanted < mid as i32 {
            is_among(&sorted[..mid], wanted);
        } else {
            is_among(&sorted[mid + 1..], wanted);
        }
    }
    found
}
