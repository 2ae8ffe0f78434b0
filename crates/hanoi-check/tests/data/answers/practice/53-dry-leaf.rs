// expect: fail at 6, 8: expects the calls to share sum, and drops the call's result
pub fn total(numbers: &[i32]) -> i32 {
    let mut sum = 0;
    if !numbers.is_empty() {
        sum += numbers[0];
        total(&numbers[1..]);
    }
    return sum;
}
