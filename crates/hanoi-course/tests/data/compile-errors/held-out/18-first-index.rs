// a-text-has-no-index: Text cannot be indexed by a number, so get the first character with `chars().next()`.
pub fn reverse(text: &str) -> String {
    if (text.len() <= 1) {
        return text.to_string();
    }
    let c = text[0];
    return reverse(&text[1..]) + c;
}
