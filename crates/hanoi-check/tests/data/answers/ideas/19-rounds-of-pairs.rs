// expect: pass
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
    rounds(numbers.iter().map(|&x| vec![x]).collect())
}

fn rounds(mut piles: Vec<Vec<u32>>) -> Vec<u32> {
    if piles.len() <= 1 {
        return piles.pop().unwrap_or_default();
    }
    let mut fewer = Vec::new();
    for pair in piles.chunks(2) {
        fewer.push(merge(&pair[0], pair.get(1).map_or(&[], |p| p.as_slice())));
    }
    rounds(fewer)
}
