// a-text-has-no-index: Text can't be indexed by a number, so take the first character with `chars()` and `next()`.
pub fn reverse(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let mut r = reverse(&text[1..]);
    r.push(text[0]);
    r
}
