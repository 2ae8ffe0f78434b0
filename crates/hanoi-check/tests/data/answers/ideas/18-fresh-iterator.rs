// expect: fail at 10, 11: the rest is taken from a fresh iterator that has not been advanced, so the call gets the same text again
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        let first_letter = text.chars().next().unwrap();
        let other_letters = text.chars().as_str();
        let mut s = reverse(other_letters);
        s.push(first_letter);
        s
    }
}
