// expect: fail at 24, 35, 37: a list of one is returned as empty, and the second half is merged without being sorted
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
    let mut result = Vec::new();
    if numbers.len() > 1 {
        let mut first = Vec::new();
        let mut second = Vec::new();
        for i in 0..numbers.len() {
            if i < numbers.len() / 2 {
                first.push(numbers[i]);
            } else {
                second.push(numbers[i]);
            }
        }
        first = sort(&first);
        result = merge(&first, &second);
    }
    result
}
