// expect: fail at 23, 27, 28: the right half starts at `mid + 1` and skips a number, and the base case misses the empty list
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
    if numbers.len() == 1 {
        return vec![numbers[0]];
    }
    let mid = numbers.len() / 2;
    let leftSorted = sort(&numbers[0..mid]);
    let rightSorted = sort(&numbers[mid + 1..numbers.len()]);
    return merge(&leftSorted, &rightSorted);
}
