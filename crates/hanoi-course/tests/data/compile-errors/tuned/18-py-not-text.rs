// and-or-and-not-are-signs: Rust has no `not`, and text is not a condition, so write `text.is_empty()`.
pub fn reverse(text: &str) -> String {
    if not text {
        return String::new();
    }
    let mut letters = text.chars();
    let first = letters.next().unwrap();
    format!("{}{first}", reverse(letters.as_str()))
}
