// expect: fail at 13: the second half is given the opposite of the current direction, but it must always run backwards
//! Exercise 22: the Gray code. The task is in `README.md`.

fn code(n: u32, backwards: bool) -> Vec<String> {
    if n == 0 {
        return vec![String::new()];
    }
    let (a, b) = if backwards { ('1', '0') } else { ('0', '1') };
    let mut words = Vec::new();
    for w in code(n - 1, false) {
        words.push(format!("{a}{w}"));
    }
    for w in code(n - 1, !backwards) {
        words.push(format!("{b}{w}"));
    }
    words
}

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    code(n, false)
}
