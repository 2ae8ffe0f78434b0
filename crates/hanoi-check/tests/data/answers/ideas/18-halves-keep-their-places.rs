// expect: fail at 15: each half is reversed, but the halves never change places, so the text comes back unchanged
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    if letters.len() < 2 {
        return text.to_string();
    }
    let mid = letters.len() / 2;
    let left: String = letters[..mid].iter().collect();
    let right: String = letters[mid..].iter().collect();
    let left_done = reverse(&left);
    let right_done = reverse(&right);
    format!("{left_done}{right_done}")
}
