// a-string-has-to-be-lent-here: `reverse` takes a `&str` and `s` is a `String`, so pass `&s`.
pub fn reverse(text: &str) -> String {
    let mut s = text.to_string();
    match s.pop() {
        Some(last) => last.to_string() + &reverse(s),
        None => String::new(),
    }
}
