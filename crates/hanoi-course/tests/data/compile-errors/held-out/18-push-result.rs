// adding-to-a-text-or-a-list-gives-nothing-back: `push` changes a String and returns nothing, so keep the String in a `let mut`, push, and then return it.
pub fn reverse(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        None => return String::new(),
        Some(first) => return reverse(letters.as_str()).push(first),
    }
}
