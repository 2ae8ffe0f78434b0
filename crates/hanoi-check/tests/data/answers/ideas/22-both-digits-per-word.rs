// expect: fail at 12, 13, 14: each word gets its 0 and its 1 at once, rather than all the 0 words and then the 1 words backwards
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let mut codes = Vec::new();
    for w in gray(n - 1) {
        codes.push(format!("0{w}"));
        codes.push(format!("1{w}"));
    }
    codes
}
