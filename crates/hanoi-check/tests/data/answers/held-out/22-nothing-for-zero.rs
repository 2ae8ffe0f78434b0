// expect: fail at 9: the base case has no words at all in place of one empty word, so every list is empty
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    match n {
        0 => Vec::new(),
        _ => {
            let before = gray(n - 1);
            let zeros = before.iter().map(|w| format!("0{w}"));
            let ones = before.iter().rev().map(|w| format!("1{w}"));
            zeros.chain(ones).collect()
        }
    }
}
