// expect: fail at 21, 22: the reversed iterator is thrown away, and the second half gets a 0 in front as well
//! Exercise 22: the Gray code. The task is in `README.md`.

fn with_digit(digit: char, words: &Vec<String>) -> Vec<String> {
    let mut out = Vec::new();
    for w in words {
        out.push(format!("{digit}{w}"));
    }
    out
}

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n <= 1 {
        return vec![0.to_string(), 1.to_string()];
    }
    let base = gray(n - 1);
    let mut first = with_digit('0', &base);
    base.iter().rev();
    let mut second = with_digit('0', &base);
    first.append(&mut second);
    first
}
