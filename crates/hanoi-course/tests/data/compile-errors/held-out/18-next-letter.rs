// an-option-has-to-be-opened: `next()` returns an Option, so `match` on it to get the char before pushing it.
pub fn reverse(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let mut letters = text.chars();
    let first = letters.next();
    let mut rest = reverse(letters.as_str());
    rest.push(first);
    return rest;
}
