// adding-to-a-text-or-a-list-gives-nothing-back: `push` changes `rest` and returns nothing; end it with `;` and then give back `rest`.
pub fn reverse(text: &str) -> String {
    let letters = text.chars();
    match letters.next() {
        None => String::new(),
        Some(first) => {
            let rest = reverse(letters.as_str());
            rest.push(first)
        }
    }
}
