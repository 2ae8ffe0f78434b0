// expect: fail at 32: the test for a sorted list never compares the last two numbers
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
    if in_order(numbers) {
        return numbers.to_vec();
    }
    let (l, r) = numbers.split_at(numbers.len() / 2);
    merge(&sort(l), &sort(r))
}

fn in_order(list: &[u32]) -> bool {
    let mut i = 1;
    while i + 1 < list.len() {
        if list[i - 1] > list[i] {
            return false;
        }
        i += 1;
    }
    true
}
