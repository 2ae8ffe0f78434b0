// a-vec-and-a-slice-are-two-types: `merge` takes slices and `sort` returns Vecs, so lend them as `&left` and `&right`.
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
    let left = sort(front);
    let right = sort(back);
    return merge(left, right);
}
