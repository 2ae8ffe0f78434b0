// expect: fail at 3, 4: the base case is one item, so the empty list panics
pub fn total(numbers: &[i32]) -> i32 {
    if numbers.len() == 1 {
        numbers[0]
    } else {
        numbers[0] + total(&numbers[1..])
    }
}
