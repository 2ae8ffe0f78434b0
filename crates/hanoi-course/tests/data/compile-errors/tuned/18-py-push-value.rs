// adding-to-a-text-or-a-list-gives-nothing-back: `push` changes a `String` and returns nothing, so keep the text in a `let mut`, push, and then return it.
pub fn reverse(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        None => String::new(),
        Some(first) => reverse(letters.as_str()).push(first),
    }
}
