// expect: fail at 26, 27, 28: the chunk size rounds down, so an odd list has a third chunk that is never used
//! Exercise 19: a recursion on the halves of a slice. The task is in `README.md`.

/// Returns the numbers of two sorted lists as one sorted list.
pub fn merge(mut left: &[u32], mut right: &[u32]) -> Vec<u32> {
    let mut merged = Vec::new();
    while !left.is_empty() && !right.is_empty() {
        if left[0] <= right[0] {
            merged.push(left[0]);
            left = &left[1..];
        } else {
            merged.push(right[0]);
            right = &right[1..];
        }
    }
    merged.extend(left);
    merged.extend(right);
    merged
}

/// Returns the same numbers, smallest first.
pub fn sort(numbers: &[u32]) -> Vec<u32> {
    if numbers.len() < 2 {
        return numbers.to_owned();
    }
    let size = numbers.len() / 2;
    let parts: Vec<Vec<u32>> = numbers.chunks(size).map(|part| sort(part)).collect();
    merge(&parts[0], &parts[1])
}
