// there-are-len-and-is_empty: A slice has `len()`, not Java's `size()`.
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    if sorted.is_empty() {
        return false;
    }
    let mid = sorted.size() / 2;
    if wanted < sorted[mid] {
        return is_among(&sorted[..mid], wanted);
    }
    sorted[mid] == wanted || is_among(&sorted[mid + 1..], wanted)
}
