// expect: fail at 11, 12: the first letter is put at the end before the call, so the text never gets shorter
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    if text.chars().count() <= 1 {
        return String::from(text);
    }
    let mut s = String::from(text);
    let c = s.remove(0);
    s.push(c);
    return reverse(&s);
}
