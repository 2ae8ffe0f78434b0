// expect: fail at 16: `<=` gives the first word of the second half a 0 in place of a 1
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_owned(), "1".to_owned()];
    }
    let mut settings = gray(n - 1);
    let half = settings.len();
    let reflection: Vec<String> = settings.iter().rev().cloned().collect();
    settings.extend(reflection);
    for (i, s) in settings.iter_mut().enumerate() {
        s.insert(0, if i <= half { '0' } else { '1' });
    }
    settings
}
