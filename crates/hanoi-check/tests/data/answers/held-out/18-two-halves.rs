// expect: fail at 13, 14: each half is reversed, but the halves are joined in their old order
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let all: Vec<char> = text.chars().collect();
    if all.len() <= 1 {
        return text.to_owned();
    }
    let half = all.len() / 2;
    let start: String = all[..half].iter().collect();
    let end: String = all[half..].iter().collect();
    let mut answer = reverse(&start);
    answer.push_str(&reverse(&end));
    answer
}
