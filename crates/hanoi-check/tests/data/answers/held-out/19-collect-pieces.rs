// expect: fail at 35: the shared list is merged with the raw right half, as though the call on the left half had sorted both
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
    let mut done = Vec::new();
    sort_into(numbers, &mut done);
    done
}

fn sort_into(part: &[u32], done: &mut Vec<u32>) {
    if part.len() <= 1 {
        done.extend(part);
        return;
    }
    let (left, right) = part.split_at(part.len() / 2);
    sort_into(left, done);
    *done = merge(done, right);
}
