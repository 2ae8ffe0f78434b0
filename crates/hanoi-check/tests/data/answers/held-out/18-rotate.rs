// expect: fail at 11, 12: the first letter is moved to the back before the call, so the text never gets shorter
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        None => String::new(),
        Some(first) => {
            let mut moved = letters.as_str().to_string();
            moved.push(first);
            reverse(&moved)
        }
    }
}
