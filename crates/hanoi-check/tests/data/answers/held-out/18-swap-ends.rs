// expect: fail at 12, 13: the two ends are swapped, but the middle is copied as it is and never reversed
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    if text.chars().count() < 2 {
        return text.to_string();
    }
    let mut inner = text.chars();
    let front = inner.next().unwrap();
    let back = inner.next_back().unwrap();
    let middle = inner.as_str();
    format!("{back}{middle}{front}")
}
