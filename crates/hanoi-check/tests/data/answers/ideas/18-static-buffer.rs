// expect: fail at 6, 13, 15: the characters are collected in a global that is never emptied, so a second use also returns the previous answer
//! Exercise 18: a recursion on a text. The task is in `README.md`.

use std::sync::Mutex;

static OUTPUT: Mutex<String> = Mutex::new(String::new());

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut rest = text.chars();
    if let Some(c) = rest.next() {
        reverse(rest.as_str());
        OUTPUT.lock().unwrap().push(c);
    }
    OUTPUT.lock().unwrap().clone()
}
