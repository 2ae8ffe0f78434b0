// a-variable-that-changes-needs-mut: `next()` changes `letters`, so it must be declared with `let mut`.
pub fn reverse(text: &str) -> String {
    let letters = text.chars();
    match letters.next() {
        Some(c) => {
            let mut r = reverse(letters.as_str());
            r.push(c);
            r
        }
        None => String::new(),
    }
}
