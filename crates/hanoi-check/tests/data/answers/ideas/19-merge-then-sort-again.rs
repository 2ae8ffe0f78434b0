// expect: fail at 27, 28: it merges the unsorted halves and calls itself on a list of the same size, which may never come out sorted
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
    if numbers.windows(2).all(|w| w[0] <= w[1]) {
        return numbers.to_vec();
    }
    let (a, b) = numbers.split_at(numbers.len() / 2);
    let better = merge(a, b);
    sort(&better)
}
