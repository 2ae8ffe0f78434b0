// a-part-of-a-list-is-a-slice: The rest of the slice is passed without `&` before it.
pub fn total(numbers: &[i32]) -> i32 {
    if numbers.is_empty() {
        return 0;
    }
    numbers[0] + total(numbers[1..])
}
