// a-char-is-added-with-push: `+` joins text, not a `char`; put the reversed rest in a `mut` variable and `push(first)`.
pub fn reverse(text: &str) -> String {
    if text == "" {
        return text.to_string();
    }
    let first = text.chars().nth(0).unwrap();
    let rest = &text[1..];
    reverse(rest) + first
}
