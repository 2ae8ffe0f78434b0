// a-variable-that-changes-needs-mut: `next` changes `letters`, so declare it with `let mut`.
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
