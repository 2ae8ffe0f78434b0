// expect: fail at 30: the middle is half the length of the range but is not offset by its start, so ranges on the right are split wrongly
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
    between(numbers, 0, numbers.len())
}

fn between(v: &[u32], from: usize, until: usize) -> Vec<u32> {
    if until <= from + 1 {
        return v[from..until].to_vec();
    }
    let cut = (until - from) / 2;
    let a = between(v, from, cut);
    let b = between(v, cut, until);
    merge(&a, &b)
}
