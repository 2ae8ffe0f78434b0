// expect: pass
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    mirror(&mut letters);
    letters.into_iter().collect()
}

fn mirror<T>(items: &mut [T]) {
    if let [first, middle @ .., last] = items {
        std::mem::swap(first, last);
        mirror(middle);
    }
}
