// expect: fail at 10, 11: the helper stops one index early and leaves out the last number
pub fn total(numbers: &[i32]) -> i32 {
    if numbers.is_empty() {
        return 0;
    }
    sum_from(numbers, 0)
}

fn sum_from(numbers: &[i32], index: usize) -> i32 {
    if index == numbers.len() - 1 {
        return 0;
    }
    numbers[index] + sum_from(numbers, index + 1)
}
