// there-is-no-null: Rust has no `null`; `next()` gives an `Option`, so `match` on `None` and `Some(first)`.
pub fn reverse(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next();
    if first == null {
        return String::new();
    }
    reverse(letters.as_str()) + first
}
