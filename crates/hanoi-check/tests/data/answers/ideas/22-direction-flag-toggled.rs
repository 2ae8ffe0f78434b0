// expect: fail at 20: the second call toggles the direction, when it should always go backwards
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let mut all = Vec::new();
    grow(n, String::new(), false, &mut all);
    all
}

fn grow(left: u32, prefix: String, backwards: bool, all: &mut Vec<String>) {
    if left == 0 {
        all.push(prefix);
        return;
    }
    let (a, b) = if backwards { ('1', '0') } else { ('0', '1') };
    grow(left - 1, format!("{prefix}{a}"), false, all);
    grow(left - 1, format!("{prefix}{b}"), !backwards, all);
}
