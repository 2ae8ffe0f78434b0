// a-variable-that-changes-needs-mut: `next` moves the iterator on, so it needs `let mut letters`.
pub fn reverse(text: &str) -> String {
    let letters = text.chars();
    match letters.next() {
        None => String::new(),
        Some(first) => {
            let rest = reverse(letters.as_str());
            rest.push(first);
            rest
        }
    }
}
