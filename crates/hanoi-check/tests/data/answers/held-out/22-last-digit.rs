// expect: pass
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 0 {
        return vec![String::new()];
    }
    gray(n - 1)
        .iter()
        .zip([['0', '1'], ['1', '0']].into_iter().cycle())
        .flat_map(|(word, ends)| ends.map(|end| format!("{word}{end}")))
        .collect()
}
