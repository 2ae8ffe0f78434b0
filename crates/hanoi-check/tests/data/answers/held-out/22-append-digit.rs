// expect: fail at 14, 16, 17, 18: the new digit goes at the end of each word, and the `rev()` stands alone and does nothing
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let mut result: Vec<String> = Vec::new();
    let previous = gray(n - 1);
    for word in previous.iter() {
        result.push(word.clone() + "0");
    }
    previous.iter().rev();
    for word in previous.iter() {
        result.push(word.clone() + "1");
    }
    return result;
}
