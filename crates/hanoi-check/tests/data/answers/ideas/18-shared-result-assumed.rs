// expect: fail at 10: each call makes its own `result`, and the string that the smaller call returns is thrown away, so only the last character comes back
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut result = String::new();
    let mut remaining = String::from(text);
    if let Some(last) = remaining.pop() {
        result.push(last);
        reverse(&remaining);
    }
    result
}
