// expect: fail at 10: each call has its own result, and the string that the smaller call returns is dropped
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut result = String::new();
    if let Some(last) = text.chars().last() {
        result.push(last);
        let shorter = &text[..text.len() - last.len_utf8()];
        reverse(shorter);
    }
    result
}
