// expect: fail at 13: when one character is left in the middle it is dropped, so texts of odd length lose it
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let all: Vec<char> = text.chars().collect();
    outside_in(&all)
}

fn outside_in(part: &[char]) -> String {
    match part {
        [a, between @ .., b] => format!("{}{}{}", b, outside_in(between), a),
        _ => String::new(),
    }
}
