// expect: fail at 29, 31: both halves are given len / 2 numbers, so the last number of a list of odd length is lost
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
    let half = numbers.len() / 2;
    let mut first_half = Vec::new();
    let mut second_half = Vec::new();
    for i in 0..half {
        first_half.push(numbers[i]);
        second_half.push(numbers[half + i]);
    }
    merge(&sort(&first_half), &sort(&second_half))
}
