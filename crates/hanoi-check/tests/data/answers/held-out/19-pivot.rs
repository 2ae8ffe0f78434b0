// expect: fail at 30, 32, 37: numbers that equal the pivot go to neither side, so duplicates are lost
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
    if numbers.is_empty() {
        return Vec::new();
    }
    let pivot = numbers[numbers.len() / 2];
    let mut low = Vec::new();
    let mut high = Vec::new();
    for &x in numbers {
        if x < pivot {
            low.push(x);
        } else if x > pivot {
            high.push(x);
        }
    }
    let mut all = sort(&low);
    all.push(pivot);
    merge(&all, &sort(&high))
}
