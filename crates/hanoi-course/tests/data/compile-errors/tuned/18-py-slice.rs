// a-text-has-no-index: `[1:]` is Python's slicing; Rust's ranges use `..`, but for text take the rest with `chars()`, `next()` and `as_str()`.
pub fn reverse(text: &str) -> String {
    if text == "" {
        return String::new();
    }
    return reverse(text[1:]) + text[0];
}
