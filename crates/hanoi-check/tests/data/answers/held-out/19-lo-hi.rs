// expect: fail at 30: the midpoint leaves out `lo`, so it can fall outside the range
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
    sort_range(numbers, 0, numbers.len())
}

fn sort_range(data: &[u32], lo: usize, hi: usize) -> Vec<u32> {
    if hi - lo <= 1 {
        return data[lo..hi].to_vec();
    }
    let mid = (hi - lo) / 2;
    let a = sort_range(data, lo, mid);
    let b = sort_range(data, mid, hi);
    merge(&a, &b)
}
