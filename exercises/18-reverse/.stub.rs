//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    todo!("reverse {text:?}, using the reverse of a shorter text")
}
