// expect: fail at 6, 11: the base case covers only the empty text, so a lone middle letter has no last letter to unwrap
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let mut inner = text.chars();
    let first = inner.next().unwrap();
    let last = inner.next_back().unwrap();
    format!("{}{}{}", last, reverse(inner.as_str()), first)
}
