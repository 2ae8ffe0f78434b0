// a-str-is-not-a-string: `""` is a `&str` and the function returns a `String`; use `String::new()`.
pub fn reverse(text: &str) -> String {
    let letters = text.chars();
    match letters.next() {
        None => "",
        Some(first) => {
            let rest = reverse(letters);
            rest.push(first)
        }
    }
}
