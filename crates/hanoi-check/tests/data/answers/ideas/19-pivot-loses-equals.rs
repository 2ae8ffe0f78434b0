// expect: fail at 26, 27: numbers equal to the pivot go into neither part, so duplicates are lost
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
    let Some((&pivot, rest)) = numbers.split_first() else {
        return vec![];
    };
    let small: Vec<u32> = rest.iter().copied().filter(|&x| x < pivot).collect();
    let big: Vec<u32> = rest.iter().copied().filter(|&x| x > pivot).collect();
    let mut all = sort(&small);
    all.push(pivot);
    all.extend(sort(&big));
    all
}
