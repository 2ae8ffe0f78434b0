// a-vec-and-a-slice-are-two-types: `numbers` is a borrowed slice but the function returns a `Vec`, so return `numbers.to_vec()`.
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
    let n = numbers.len();
    if n <= 1 {
        return numbers;
    }
    let (l, r) = numbers.split_at(n / 2);
    return merge(&sort(l), &sort(r));
}
