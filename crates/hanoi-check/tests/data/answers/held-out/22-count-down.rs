// expect: fail at 8, 9, 17: the base case gives one-digit words for `n` of 0, and the backward loop stops before index 0
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 0 {
        return vec![0.to_string(), 1.to_string()];
    }
    let old = gray(n - 1);
    let mut new = Vec::new();
    for i in 0..old.len() {
        new.push(format!("0{}", old[i]));
    }
    let mut j = old.len() - 1;
    while j > 0 {
        new.push(format!("1{}", old[j]));
        j -= 1;
    }
    new
}
