// expect: fail at 29, 31: the middle number is in neither half, and the right half is merged without being sorted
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
    let len = numbers.len();
    if len == 0 || len == 1 {
        return numbers.to_vec();
    }
    let centre = len / 2;
    let left_side = &numbers[0..centre];
    let right_side = &numbers[centre + 1..len];
    let left_side = sort(left_side);
    merge(&left_side, right_side)
}
