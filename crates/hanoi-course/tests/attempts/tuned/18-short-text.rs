// a-str-is-not-a-string: `text` is a borrowed `&str` but the function returns a `String`, so return `text.to_string()`.
pub fn reverse(text: &str) -> String {
    if text.len() <= 1 {
        return text;
    }
    let mut letters = text.chars();
    let first = letters.next();
    return reverse(letters.as_str()) + first;
}
