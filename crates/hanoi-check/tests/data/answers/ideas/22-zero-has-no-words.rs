// expect: fail at 9, 18: the base case has no words instead of one empty word, so there is never anything to put a digit in front of
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let mut settings = Vec::new();
    if n > 0 {
        let fewer = gray(n - 1);
        for s in fewer.iter() {
            settings.push("0".to_owned() + s);
        }
        for s in fewer.iter().rev() {
            settings.push("1".to_owned() + s);
        }
    }
    settings
}
