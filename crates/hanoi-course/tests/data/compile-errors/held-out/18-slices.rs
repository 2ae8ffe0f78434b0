// a-text-has-no-index: Python's `[1:]` is not Rust, and since `[1..]` counts bytes, take the rest with `chars()`, `next()` and `as_str()`.
pub fn reverse(text: &str) -> String {
    if text == "" {
        return text
    }
    return reverse(text[1:]) + text[0]
}
