// expect: fail at 7, 15: the count of letters is taken from the byte length, so it runs past the end for accented text
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    let size = text.len();
    build(&chars, size)
}

fn build(chars: &Vec<char>, left: usize) -> String {
    if left == 0 {
        return String::new();
    }
    let mut s = chars[left - 1].to_string();
    s.push_str(&build(chars, left - 1));
    s
}
