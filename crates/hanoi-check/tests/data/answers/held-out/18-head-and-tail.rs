// expect: fail at 17: the tail drops every leading copy of the first letter, so double letters become single
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let (h, t) = head_and_tail(text);
    let mut r = reverse(t);
    r.push(h);
    r
}

fn head_and_tail(s: &str) -> (char, &str) {
    let head = s.chars().next().unwrap();
    let tail = s.trim_start_matches(head);
    (head, tail)
}
