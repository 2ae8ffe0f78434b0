// expect: fail at 14, 15: the new digit goes at the end of each word, and the second half is not taken backwards
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".into(), "1".into()];
    }
    let old = gray(n - 1);
    let mut new = vec![];
    for digit in ["0", "1"] {
        for word in old.iter() {
            new.push(word.clone() + digit);
        }
    }
    new
}
