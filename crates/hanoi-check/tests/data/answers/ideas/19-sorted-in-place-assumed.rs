// expect: fail at 29, 30, 31: sort returns a new list and changes nothing, but its results are dropped and the unsorted halves are merged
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
    if numbers.len() < 2 {
        return numbers.to_vec();
    }
    let half = numbers.len() / 2;
    let mut a = numbers[..half].to_vec();
    let mut b = numbers[half..].to_vec();
    sort(&mut a);
    sort(&mut b);
    merge(&a, &b)
}
