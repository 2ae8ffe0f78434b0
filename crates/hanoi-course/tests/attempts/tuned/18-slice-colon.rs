// a-text-has-no-index: Python's `[1:]` is not Rust, and as `[1..]` counts bytes, get the rest with `chars()`, `next()` and `as_str()`.
pub fn reverse(text: &str) -> String {
    if text == "" {
        return ""
    }
    return reverse(text[1:]) + text[0]
}
