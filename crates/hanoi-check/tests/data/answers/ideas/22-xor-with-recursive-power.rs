// expect: error[no-recursion]
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let width = n as usize;
    (0..power_of_two(n)).map(|i| format!("{:0width$b}", i ^ (i >> 1))).collect()
}

fn power_of_two(n: u32) -> u64 {
    if n == 0 { 1 } else { 2 * power_of_two(n - 1) }
}
