// expect: fail at 9: trim_start_matches removes every leading copy of the character, so doubled letters become single
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let Some(first) = text.chars().next() else {
        return String::new();
    };
    let shorter = text.trim_start_matches(first);
    let mut out = reverse(shorter);
    out.push(first);
    out
}

#[test]
fn reverses_tower() {
    assert_eq!(reverse("tower"), "rewot");
}
