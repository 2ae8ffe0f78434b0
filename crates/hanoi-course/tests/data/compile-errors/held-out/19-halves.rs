// two-slashes-start-a-comment: The `let mid` line has no end because `//` starts a comment in Rust, so divide with `/` and add the semicolon.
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
    if len(numbers) <= 1 {
        return numbers
    }
    let mid = len(numbers) // 2
    let left = sort(numbers[:mid])
    let right = sort(numbers[mid:])
    return merge(left, right)
}
