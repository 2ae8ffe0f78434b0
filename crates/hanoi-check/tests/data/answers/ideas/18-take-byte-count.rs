// expect: fail at 9, 10: the number of characters to keep comes from the byte length, so a text with é never gets shorter
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    match text.chars().last() {
        None => String::new(),
        Some(end) => {
            let keep = text.len() - 1;
            let start: String = text.chars().take(keep).collect();
            let mut word = String::from(end);
            word += &reverse(&start);
            word
        }
    }
}
