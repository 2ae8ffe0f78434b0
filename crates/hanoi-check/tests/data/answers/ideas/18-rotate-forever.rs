// expect: fail at 12, 13: the first character is moved to the end before the call, so the text passed on is never shorter
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    if text.chars().count() <= 1 {
        return String::from(text);
    }
    let mut it = text.chars();
    let head = it.next().unwrap();
    let mut moved = it.as_str().to_string();
    moved.push(head);
    reverse(&moved)
}
