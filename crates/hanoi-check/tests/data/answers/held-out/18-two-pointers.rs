// expect: fail at 15: the base case tests only for equal indices, which cross without meeting when the length is even
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut v: Vec<char> = text.chars().collect();
    if !v.is_empty() {
        let hi = v.len() - 1;
        flip(&mut v, 0, hi);
    }
    v.into_iter().collect()
}

fn flip(v: &mut Vec<char>, lo: usize, hi: usize) {
    if lo == hi {
        return;
    }
    v.swap(lo, hi);
    flip(v, lo + 1, hi - 1);
}
