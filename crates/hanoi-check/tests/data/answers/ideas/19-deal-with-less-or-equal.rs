// expect: fail at 30, 36: the test with <= puts both numbers of a pair on the left, so the list does not shrink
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
    let middle = numbers.len() / 2;
    let mut left = Vec::new();
    let mut right = Vec::new();
    for i in 0..numbers.len() {
        if i <= middle {
            left.push(numbers[i]);
        } else {
            right.push(numbers[i]);
        }
    }
    let left = sort(&left);
    let right = sort(&right);
    merge(&left, &right)
}
