// none: `vec![numbers]` makes a list with the slice as its one item; copy the numbers with `numbers.to_vec()`.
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
        return vec![numbers];
    }
    merge(&sort(&left), &sort(&right))
}
