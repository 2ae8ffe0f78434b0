// expect: fail at 7, 8: the base case returns 1, and the helper stops one item early
pub fn total(numbers: &[i32]) -> i32 {
    add_from(numbers, 0)
}

fn add_from(arr: &[i32], i: usize) -> i32 {
    if i + 1 >= arr.len() {
        return 1;
    }
    arr[i] + add_from(arr, i + 1)
}
