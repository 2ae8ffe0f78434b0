// expect: fail at 8, 13: the base case is for two switches and misses one, and the first half is reversed in place of the second
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 2 {
        return ["00", "01", "11", "10"].map(String::from).to_vec();
    }
    let mut top = gray(n - 1);
    let bottom = top.clone();
    top.reverse();
    let mut all = with_digit('0', top);
    all.append(&mut with_digit('1', bottom));
    all
}

fn with_digit(d: char, words: Vec<String>) -> Vec<String> {
    words.into_iter().map(|w| format!("{d}{w}")).collect()
}
