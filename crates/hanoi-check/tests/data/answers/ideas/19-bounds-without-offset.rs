// expect: fail at 23, 30: the midpoint forgets to add lo, and the last index is computed even for an empty list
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
    merge_sort(numbers, 0, numbers.len() - 1)
}

fn merge_sort(arr: &[u32], lo: usize, hi: usize) -> Vec<u32> {
    if lo == hi {
        return vec![arr[lo]];
    }
    let mid = (hi - lo) / 2;
    let l = merge_sort(arr, lo, mid);
    let r = merge_sort(arr, mid + 1, hi);
    merge(&l, &r)
}
