// a-variable-is-declared-with-let: A variable is declared with `let`, not with a type such as `int` in front.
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
    if (numbers.size() < 2) {
        return numbers.to_vec();
    }
    int mid = numbers.size() / 2;
    auto (a, b) = numbers.split_at(mid);
    return merge(sort(a), sort(b));
}
