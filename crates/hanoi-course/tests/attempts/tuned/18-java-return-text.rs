// a-str-is-not-a-string: `text` is a borrowed `&str` and the function returns a `String`, so return `text.to_string()`.
pub fn reverse(text: &str) -> String {
    if text.len() <= 1 {
        return text;
    }
    let mut letters = text.chars();
    let first = letters.next().unwrap();
    let mut rest = reverse(letters.as_str());
    rest.push(first);
    rest
}
