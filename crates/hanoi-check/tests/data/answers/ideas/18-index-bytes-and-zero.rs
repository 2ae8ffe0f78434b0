// expect: fail at 5, 6, 17: the walk starts at the byte length rather than the number of characters, and stops without taking character 0
//! Exercise 18: a recursion on a text. The task is in `README.md`.

fn from_index(text: &str, i: usize) -> String {
    if i == 0 {
        return "".to_string();
    }
    let c = text.chars().nth(i).unwrap();
    c.to_string() + &from_index(text, i - 1)
}

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    if text == "" {
        return "".to_string();
    }
    from_index(text, text.len() - 1)
}
