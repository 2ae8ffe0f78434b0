// expect: fail at 7, 8: adds the last item but takes the first one off
pub fn total(numbers: &[i32]) -> i32 {
    let size = numbers.len();
    if size == 0 {
        return 0;
    }
    let last = numbers[size - 1];
    let others = &numbers[1..size];
    return last + total(others);
}
