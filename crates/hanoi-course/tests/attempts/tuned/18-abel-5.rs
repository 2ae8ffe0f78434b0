// a-variable-that-changes-needs-mut: `push` changes `rest`, so it needs `let mut rest`.
pub fn reverse(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        None => String::new(),
        Some(first) => {
            let rest = reverse(letters.as_str());
            rest.push(first);
            rest
        }
    }
}
