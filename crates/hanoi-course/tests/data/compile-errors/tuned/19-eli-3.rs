// none: `get` gives an `Option` of a reference, so `right` became a list of those; push `numbers[i]` instead.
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
    let mut left = Vec::new();
    let mut right = Vec::new();
    for i in 0..numbers.len() {
        if i < numbers.len() / 2 {
            left.push(numbers[i]);
        } else {
            right.push(numbers.get(i));
        }
    }
    if numbers.len() < 2 {
        return numbers.to_vec();
    }
    merge(&sort(&left), &sort(&right))
}
