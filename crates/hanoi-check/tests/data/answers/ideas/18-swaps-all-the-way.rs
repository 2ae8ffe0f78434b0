// expect: fail at 12: the swapping goes on past the middle, so every pair is swapped back
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut v: Vec<char> = text.chars().collect();
    flip(&mut v, 0);
    v.into_iter().collect()
}

fn flip(v: &mut Vec<char>, i: usize) {
    if i >= v.len() {
        return;
    }
    let j = v.len() - 1 - i;
    v.swap(i, j);
    flip(v, i + 1);
}
