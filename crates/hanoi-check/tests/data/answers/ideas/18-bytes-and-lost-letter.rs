// expect: fail at 6, 7, 9, 10: the base case drops the last letter, and the slices count bytes rather than characters
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    if text.len() <= 1 {
        return "".to_string();
    }
    let head = &text[0..1];
    let tail = &text[1..];
    reverse(tail) + head
}
