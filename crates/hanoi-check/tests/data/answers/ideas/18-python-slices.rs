// expect: fail at 7, 10, 11: the base case misses the empty text, and the text is cut by bytes, which splits a character such as é
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let n = text.len();
    if n == 1 {
        return text.to_string();
    }
    let last = &text[n - 1..];
    let others = &text[..n - 1];
    return last.to_string() + &reverse(others);
}
