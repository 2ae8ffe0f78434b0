// expect: fail at 6: each call has its own sum
pub fn total(numbers: &[i32]) -> i32 {
    let mut sum = 0;
    if !numbers.is_empty() {
        sum += numbers[0];
        total(&numbers[1..]);
    }
    sum
}
