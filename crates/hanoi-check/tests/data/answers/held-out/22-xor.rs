// expect: error[no-recursion]
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let width = n as usize;
    (0..how_many(n)).map(|i| format!("{:0width$b}", i ^ (i >> 1))).collect()
}

fn how_many(n: u32) -> u64 {
    if n == 0 { 1 } else { 2 * how_many(n - 1) }
}
