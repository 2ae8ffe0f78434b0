// an-option-has-to-be-opened: `next()` gives an `Option<char>`, so `match` on it to get the character before pushing it.
pub fn reverse(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let mut letters = text.chars();
    let first = letters.next();
    let mut result = reverse(letters.as_str());
    result.push(first);
    return result;
}
