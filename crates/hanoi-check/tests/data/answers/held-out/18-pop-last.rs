// expect: fail at 9, 12: the last letter is put behind the reversed rest, and the empty text gives a space
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut copy = text.to_string();
    let last = copy.pop();
    if last.is_none() {
        return String::from(" ");
    }
    let smaller = reverse(&copy);
    format!("{}{}", smaller, last.unwrap())
}
