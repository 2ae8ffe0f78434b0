// expect: fail at 26: a list of two numbers is treated as sorted already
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
    match numbers.len() {
        0 => vec![],
        1 => vec![numbers[0]],
        2 => vec![numbers[0], numbers[1]],
        size => {
            let lower = sort(&numbers[..size / 2]);
            let upper = sort(&numbers[size / 2..]);
            merge(&lower, &upper)
        }
    }
}
