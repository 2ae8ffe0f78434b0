// expect: fail at 13: the accumulator is filled at its back on the way down, which keeps the letters in their order
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    helper(text, String::new())
}

fn helper(todo: &str, mut so_far: String) -> String {
    let mut cs = todo.chars();
    match cs.next() {
        Some(c) => {
            so_far.push(c);
            helper(cs.as_str(), so_far)
        }
        None => so_far,
    }
}
