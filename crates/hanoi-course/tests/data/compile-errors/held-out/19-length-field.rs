// there-are-len-and-is_empty: A slice's length comes from the method `len()`, not from a `length` field.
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
    if (numbers.length <= 1) {
        return numbers;
    }
    let mid = numbers.length / 2;
    let (left, right) = numbers.split_at(mid);
    return merge(sort(left), sort(right));
}
