// expect: fail at 11, 12: the two ends are swapped but the middle is copied instead of being reversed by a call
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut inner = text.chars();
    let first = inner.next();
    let last = inner.next_back();
    match (first, last) {
        (Some(a), Some(z)) => {
            let middle = inner.as_str();
            format!("{z}{middle}{a}")
        }
        _ => text.to_owned(),
    }
}
