//! Solution 18: Reverse a text.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        None => String::new(),
        Some(first) => {
            // The rest is one character shorter, so the calls come to an end.
            let mut reversed = reverse(letters.as_str());
            reversed.push(first);
            reversed
        }
    }
}
