// expect: fail at 6: the count of letters is taken from `len`, which counts bytes
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let count = text.len();
    backwards(text, count)
}

fn backwards(text: &str, count: usize) -> String {
    match count {
        0 => String::new(),
        _ => {
            let c = text.chars().nth(count - 1).unwrap();
            format!("{c}{}", backwards(text, count - 1))
        }
    }
}
