// a-part-of-a-list-is-a-slice: A slice of text must stay behind a `&`, and `[1..]` counts bytes anyway; get the rest from `chars()` with `as_str()`.
pub fn reverse(text: &str) -> String {
    if text == "" {
        return text.to_string();
    }
    let first = text.chars().nth(0);
    let rest = text[1..];
    reverse(rest) + first
}
