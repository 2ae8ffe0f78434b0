// expect: fail at 27: the second pile skips two numbers in place of one, so it repeats numbers of the first pile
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
    if numbers.len() <= 1 {
        return numbers.to_vec();
    }
    let evens: Vec<u32> = numbers.iter().step_by(2).copied().collect();
    let odds: Vec<u32> = numbers.iter().skip(2).step_by(2).copied().collect();
    merge(&sort(&evens), &sort(&odds))
}
