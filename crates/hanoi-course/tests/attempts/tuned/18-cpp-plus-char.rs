// a-char-is-added-with-push: `+` can't add a `char` to a `String`; use `push` or `format!`.
pub fn reverse(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        None => String::new(),
        Some(c) => reverse(letters.as_str()) + c,
    }
}
