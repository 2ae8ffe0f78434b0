// a-char-is-added-with-push: `first` is a char, which `+` cannot join with or without `&`, so `push` it onto the reversed rest.
pub fn reverse(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        None => String::new(),
        Some(first) => reverse(letters.as_str()) + &first,
    }
}
