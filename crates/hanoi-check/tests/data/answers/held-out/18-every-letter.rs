// expect: fail at 8, 9: the loop makes a call for every letter, although the first call already reverses the whole rest
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut result = String::new();
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        result += &reverse(letters.as_str());
        result.push(letter);
    }
    result
}
