// expect: fail at 30: the merged range is copied back to the start of the list instead of to its own place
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

fn sort_range(data: &mut Vec<u32>, start: usize, end: usize) {
    if end - start < 2 {
        return;
    }
    let mid = start + (end - start) / 2;
    sort_range(data, start, mid);
    sort_range(data, mid, end);
    let merged = merge(&data[start..mid], &data[mid..end]);
    for i in 0..merged.len() {
        data[i] = merged[i];
    }
}

/// Returns the same numbers, smallest first.
pub fn sort(numbers: &[u32]) -> Vec<u32> {
    let mut data = numbers.to_vec();
    sort_range(&mut data, 0, numbers.len());
    data
}
