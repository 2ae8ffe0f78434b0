// expect: fail at 7, 8, 12: a text of one character gives an empty string, and the first character is put back in front instead of at the end
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    if chars.len() <= 1 {
        return String::new();
    }
    let tail: String = chars[1..].iter().collect();
    let mut reversed = reverse(&tail);
    reversed.insert(0, chars[0]);
    reversed
}
