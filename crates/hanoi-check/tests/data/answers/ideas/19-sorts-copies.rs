// expect: fail at 33, 34: the helper sorts copies of the halves that are then dropped, so the unsorted halves are merged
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
    let mut list = numbers.to_vec();
    merge_sort(&mut list);
    list
}

fn merge_sort(list: &mut Vec<u32>) {
    if list.len() > 1 {
        let mid = list.len() / 2;
        let mut left = list[..mid].to_vec();
        let mut right = list[mid..].to_vec();
        merge_sort(&mut left.clone());
        merge_sort(&mut right.clone());
        *list = merge(&left, &right);
    }
}
