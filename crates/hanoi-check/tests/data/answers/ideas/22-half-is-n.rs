// expect: fail at 15: the number of words that get a 0 is taken to be n instead of half of the list
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let mut table = gray(n - 1);
    let reflection: Vec<String> = table.iter().rev().cloned().collect();
    table.extend(reflection);
    for (row, word) in table.iter_mut().enumerate() {
        let digit = if row < n as usize { '0' } else { '1' };
        word.insert(0, digit);
    }
    table
}
