// expect: fail at 27, 30, 31: putting the smaller of the first two numbers in front assumes that it is the smallest of all, which makes only one bubble pass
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
    let mut list = numbers.to_vec();
    if list[0] > list[1] {
        list.swap(0, 1);
    }
    let mut sorted = vec![list[0]];
    sorted.extend(sort(&list[1..]));
    sorted
}
