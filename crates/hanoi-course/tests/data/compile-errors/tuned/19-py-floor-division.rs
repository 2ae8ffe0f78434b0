// two-slashes-start-a-comment: `//` starts a comment, which swallows the `2;`, so divide with a single `/`.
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

pub fn sort(numbers: &[u32]) -> Vec<u32> {
    if numbers.len() <= 1 {
        return numbers.to_vec();
    }
    let mid = numbers.len() // 2;
    let left = sort(&numbers[..mid]);
    let right = sort(&numbers[mid..]);
    merge(&left, &right)
}
