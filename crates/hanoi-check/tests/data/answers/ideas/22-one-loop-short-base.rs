// expect: fail at 9, 13, 15: the base case lacks the word 1, and the two halves are interleaved in one loop instead of following each other
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string()];
    }
    let old = gray(n - 1);
    let mut new = Vec::new();
    for i in 0..old.len() {
        new.push(format!("0{}", old[i]));
        new.push(format!("1{}", old[old.len() - 1 - i]));
    }
    new
}
