// expect: error[no-recursion]
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let mut backwards = reverse("");
    for letter in text.chars() {
        backwards.insert(0, letter);
    }
    backwards
}
