// expect: fail at 9: the base case has no words rather than one empty word, so there is never anything to extend
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    match n {
        0 => Vec::new(),
        _ => {
            let smaller = gray(n - 1);
            let zeros = smaller.iter().map(|w| "0".to_owned() + w);
            let ones = smaller.iter().rev().map(|w| "1".to_owned() + w);
            zeros.chain(ones).collect()
        }
    }
}
