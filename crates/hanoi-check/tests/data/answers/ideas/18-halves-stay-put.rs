// expect: fail at 15: each half is reversed but the halves are joined in their old order, so no character ever moves
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    if letters.len() < 2 {
        return text.to_string();
    }
    let mid = letters.len() / 2;
    let front: String = letters[..mid].iter().collect();
    let back: String = letters[mid..].iter().collect();
    let front_done = reverse(&front);
    let back_done = reverse(&back);
    front_done + &back_done
}
