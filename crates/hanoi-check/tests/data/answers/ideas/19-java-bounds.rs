// expect: fail at 27, 33: the last index underflows for an empty list, and the right range starts at mid instead of mid + 1, so two numbers never split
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

fn merge_sort(arr: &[u32], low: usize, high: usize) -> Vec<u32> {
    if low == high {
        return vec![arr[low]];
    }
    let mid = (low + high) / 2;
    let left = merge_sort(arr, low, mid);
    let right = merge_sort(arr, mid, high);
    return merge(&left, &right);
}

/// Returns the same numbers, smallest first.
pub fn sort(numbers: &[u32]) -> Vec<u32> {
    return merge_sort(numbers, 0, numbers.len() - 1);
}
