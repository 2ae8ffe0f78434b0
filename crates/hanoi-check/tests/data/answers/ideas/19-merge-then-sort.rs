// expect: fail at 27, 28: the halves are merged first and the whole list is sorted again, so the problem never gets smaller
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
    if numbers.len() <= 1 {
        return numbers.to_vec();
    }
    let (first, second) = numbers.split_at(numbers.len() / 2);
    let together = merge(first, second);
    sort(&together)
}
