// expect: fail at 8, 9: the loop repeats for every letter the work that one call on the rest already does
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut out = String::new();
    let mut it = text.chars();
    while let Some(ch) = it.next() {
        out += &reverse(it.as_str());
        out.push(ch);
    }
    out
}
