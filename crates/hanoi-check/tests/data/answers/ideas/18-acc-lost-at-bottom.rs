// expect: fail at 12: the base case returns an empty string instead of the accumulator that holds the whole answer
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    build(text, String::new())
}

fn build(todo: &str, done: String) -> String {
    let mut cs = todo.chars();
    match cs.next() {
        None => String::new(),
        Some(c) => build(cs.as_str(), format!("{c}{done}")),
    }
}
