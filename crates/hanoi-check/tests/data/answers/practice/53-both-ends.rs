// expect: pass
pub fn total(numbers: &[i32]) -> i32 {
    match numbers {
        [] => 0,
        [only] => *only,
        [first, .., last] => first + total(&numbers[1..numbers.len() - 1]) + last,
    }
}
