// an-option-has-to-be-opened: `nth` gives an `Option<char>`; take the character out with a `match`, and then `push` it.
pub fn reverse(text: &str) -> String {
    if text == "" {
        return text.to_string();
    }
    let first = text.chars().nth(0);
    let rest = &text[1..];
    reverse(rest) + first
}
