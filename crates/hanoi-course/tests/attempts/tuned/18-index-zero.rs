// a-text-has-no-index: Text cannot be indexed by a number, so take the first character with `chars()` and `next()`.
pub fn reverse(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let c = text[0];
    let mut r = reverse(&text[1..]);
    r.push(c);
    return r;
}
