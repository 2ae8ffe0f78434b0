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
    let runs: Vec<&[u32]> = numbers.chunk_by(|a, b| a <= b).collect();
    merge_all(&runs)
}

fn merge_all(runs: &[&[u32]]) -> Vec<u32> {
    match runs {
        [] => Vec::new(),
        [only] => only.to_vec(),
        _ => {
            let (a, b) = runs.split_at(runs.len() / 2);
            merge(&merge_all(a), &merge_all(b))
        }
    }
}
