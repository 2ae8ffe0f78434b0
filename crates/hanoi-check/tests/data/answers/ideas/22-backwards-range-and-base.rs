// expect: fail at 8, 9, 17: the base case is at 0 but returns words of one digit, and the range meant to count down is empty
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 0 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let prev = gray(n - 1);
    let size = prev.len();
    let mut res: Vec<String> = Vec::new();
    for i in 0..size {
        res.push("0".to_string() + &prev[i]);
    }
    for i in size - 1..0 {
        res.push("1".to_string() + &prev[i]);
    }
    return res;
}
