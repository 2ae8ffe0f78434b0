// expect: fail at 36: only the empty list is a base case, but one half of a single number is that same number, so the calls never end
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

fn halves(list: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let mut one = Vec::new();
    let mut two = Vec::new();
    for (i, value) in list.iter().enumerate() {
        if i < list.len() / 2 {
            one.push(*value);
        } else {
            two.push(*value);
        }
    }
    (one, two)
}

/// Returns the same numbers, smallest first.
pub fn sort(numbers: &[u32]) -> Vec<u32> {
    if numbers.is_empty() {
        return Vec::new();
    }
    let (one, two) = halves(numbers);
    merge(&sort(&one), &sort(&two))
}
