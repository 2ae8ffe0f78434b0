// expect: fail at 3, 7: a list of one never shrinks
pub fn total(numbers: &[i32]) -> i32 {
    if numbers.is_empty() {
        return 0;
    }
    let mid = numbers.len() / 2;
    total(&numbers[..mid]) + total(&numbers[mid..])
}
