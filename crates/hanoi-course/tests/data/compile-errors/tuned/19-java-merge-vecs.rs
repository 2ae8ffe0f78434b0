// a-vec-and-a-slice-are-two-types: `sort` returns a `Vec` and `merge` takes slices, so put `&` before each argument.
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
    let (front, back) = numbers.split_at(numbers.len() / 2);
    merge(sort(front), sort(back))
}
