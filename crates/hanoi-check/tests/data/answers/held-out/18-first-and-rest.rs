// expect: error[no-recursion]
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        None => String::new(),
        Some(first) => {
            let mut rest: String = letters.rev().collect();
            rest.push(first);
            rest
        }
    }
}
