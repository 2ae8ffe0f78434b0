// expect: fail at 11, 16: the smaller code is kept as the first half as it is, without a 0 in front
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let mut code = gray(n - 1);
    for i in (0..code.len()).rev() {
        let word = format!("1{}", code[i]);
        code.push(word);
    }
    code
}
