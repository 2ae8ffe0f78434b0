// expect: fail at 7, 8: makes the call inside a loop, so later numbers are added many times
pub fn total(numbers: &[i32]) -> i32 {
    if numbers.is_empty() {
        return 0;
    }
    let mut sum = numbers[0];
    for i in 1..numbers.len() {
        sum += total(&numbers[i..]);
    }
    sum
}
