// expect: fail at 20: the second call takes the opposite of the direction of its caller, when it should always go backwards
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    words(n, false)
}

fn words(n: u32, backwards: bool) -> Vec<String> {
    if n == 0 {
        return vec![String::new()];
    }
    let (first, second) = if backwards { ('1', '0') } else { ('0', '1') };
    let mut out = Vec::new();
    for w in words(n - 1, false) {
        out.push(format!("{first}{w}"));
    }
    for w in words(n - 1, !backwards) {
        out.push(format!("{second}{w}"));
    }
    out
}
