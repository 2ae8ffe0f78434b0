// adding-to-a-text-or-a-list-gives-nothing-back: `push` changes the string and returns nothing, so push first and then return `rest`.
pub fn reverse(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        None => String::new(),
        Some(first) => {
            let mut rest = reverse(letters.as_str());
            return rest.push(first);
        }
    }
}
