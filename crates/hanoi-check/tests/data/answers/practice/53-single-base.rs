// expect: fail at 3: the empty list has no base case
pub fn total(numbers: &[i32]) -> i32 {
    if numbers.len() == 1 {
        return numbers[0];
    }
    numbers[0] + total(&numbers[1..])
}
