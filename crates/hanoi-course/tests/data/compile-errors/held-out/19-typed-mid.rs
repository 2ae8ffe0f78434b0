// an-index-or-a-length-is-a-usize: Lengths and indexes are usize, so drop the `: u32` instead of converting back and forth.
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
    let mid: u32 = numbers.len() / 2;
    let (left, right) = numbers.split_at(mid.try_into().unwrap());
    merge(&sort(left), &sort(right))
}
