// expect: pass
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    if letters.len() < 2 {
        return text.to_owned();
    }
    let pieces: Vec<String> = letters.chunks(letters.len().div_ceil(3)).map(String::from_iter).collect();
    pieces.iter().rev().map(String::as_str).map(reverse).collect()
}
