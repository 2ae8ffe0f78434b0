// expect: fail at 9: each call makes its own empty `out`, and the text that the smaller call returns is thrown away
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut out = String::new();
    let mut it = text.chars();
    if let Some(c) = it.next() {
        reverse(it.as_str());
        out.push(c);
    }
    out
}
