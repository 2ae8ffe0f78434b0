// expect: pass
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let starts: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
    if starts.len() < 2 {
        return text.into();
    }
    let (front, back) = text.split_at(starts[starts.len() / 2]);
    [back, front].map(reverse).concat()
}
