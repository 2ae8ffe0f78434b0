// expect: fail at 12, 13: the accumulator is appended to rather than prepended to, and the base case throws it away
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    go(text, String::new())
}

fn go(todo: &str, done: String) -> String {
    let mut cs = todo.chars();
    match cs.next() {
        None => String::new(),
        Some(c) => go(cs.as_str(), format!("{done}{c}")),
    }
}
