// expect: fail at 7: adds the first item but removes the last
pub fn total(numbers: &[i32]) -> i32 {
    if numbers.is_empty() {
        return 0;
    }
    let last = numbers.len() - 1;
    numbers[0] + total(&numbers[..last])
}
