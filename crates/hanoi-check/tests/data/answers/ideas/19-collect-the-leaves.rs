// expect: fail at 23, 27, 28: the helper only collects the single numbers in their old order, and nothing is merged on the way back up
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

fn divide(part: &[u32], out: &mut Vec<u32>) {
    if part.len() <= 1 {
        out.extend(part);
        return;
    }
    let m = part.len() / 2;
    divide(&part[..m], out);
    divide(&part[m..], out);
}

/// Returns the same numbers, smallest first.
pub fn sort(numbers: &[u32]) -> Vec<u32> {
    let (l, r) = numbers.split_at(numbers.len() / 2);
    let mut left = Vec::new();
    let mut right = Vec::new();
    divide(l, &mut left);
    divide(r, &mut right);
    merge(&left, &right)
}
