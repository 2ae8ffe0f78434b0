// a-text-has-no-index: Text cannot be indexed by a number; take the first character with `chars()` and `next()`.
pub fn reverse(text: &str) -> String {
    if text == "" {
        return text.to_string();
    }
    let first = text[0];
    let rest = text[1..];
    reverse(rest) + first
}
