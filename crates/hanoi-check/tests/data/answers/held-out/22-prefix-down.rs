// expect: fail at 18, 19: every switch is tried as 0 and then 1, which counts in binary with no reflection
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let mut words = Vec::new();
    extend(String::new(), n, &mut words);
    words
}

fn extend(prefix: String, left: u32, words: &mut Vec<String>) {
    if left == 0 {
        words.push(prefix);
        return;
    }
    extend(prefix.clone() + "0", left - 1, words);
    extend(prefix + "1", left - 1, words);
}
