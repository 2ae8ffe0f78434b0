// a-variable-is-declared-with-let: Variables are not declared type first as in C++, so write `let mut left = Vec::new();` and the same for `right`.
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
    if (numbers.len() <= 1) {
        return numbers.to_vec();
    }
    Vec<u32> left, right;
    for i in 0..numbers.len() {
        if (i < numbers.len() / 2) {
            left.push_back(numbers[i]);
        } else {
            right.push_back(numbers[i]);
        }
    }
    return merge(sort(left), sort(right));
}
