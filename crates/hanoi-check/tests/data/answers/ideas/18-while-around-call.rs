// expect: fail at 8, 9: a loop goes on through the characters although the smaller call has already dealt with all the rest, so they are repeated
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut answer = String::new();
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        answer.push_str(&reverse(letters.as_str()));
        answer.push(letter);
    }
    answer
}
