//! Solution 57: Leave out a half.

/// Returns whether `wanted` is one of the `sorted` numbers, which are in rising order.
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    if sorted.is_empty() {
        return false;
    }
    let middle = sorted.len() / 2;
    if wanted < sorted[middle] {
        is_among(&sorted[..middle], wanted)
    } else if wanted > sorted[middle] {
        is_among(&sorted[middle + 1..], wanted)
    } else {
        true
    }
}
