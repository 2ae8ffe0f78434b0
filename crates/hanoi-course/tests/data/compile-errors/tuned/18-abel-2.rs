// a-text-has-no-index: `letters` is an iterator, not text; pass what is left with `letters.as_str()`.
pub fn reverse(text: &str) -> String {
    let letters = text.chars();
    match letters.next() {
        None => String::new(),
        Some(first) => {
            let rest = reverse(letters);
            rest.push(first)
        }
    }
}
