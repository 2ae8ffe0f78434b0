// expect: fail at 6, 9, 10, 11: the base case misses the empty text, and the slices count bytes and not characters
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    if text.len() == 1 {
        return String::from(text);
    }
    let lastIndex = text.len() - 1;
    let lastChar = &text[lastIndex..];
    let others = &text[..lastIndex];
    return String::from(lastChar) + &reverse(others);
}
