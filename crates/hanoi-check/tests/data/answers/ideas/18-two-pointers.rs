// expect: fail at 5, 17: the indices cross without meeting when the length is even, and the last index underflows for the empty text
//! Exercise 18: a recursion on a text. The task is in `README.md`.

fn flip(arr: &mut Vec<char>, lo: usize, hi: usize) {
    if lo == hi {
        return;
    }
    let temp = arr[lo];
    arr[lo] = arr[hi];
    arr[hi] = temp;
    flip(arr, lo + 1, hi - 1);
}

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut arr: Vec<char> = text.chars().collect();
    let end = arr.len() - 1;
    flip(&mut arr, 0, end);
    arr.into_iter().collect()
}
