// a-str-is-not-a-string: `text` is a borrowed `&str` and the function returns a `String`; return `String::new()` here.
pub fn reverse(text: &str) -> String {
    if text == "" {
        return text;
    }
    let first = text[0];
    let rest = text[1..];
    reverse(rest) + first
}
