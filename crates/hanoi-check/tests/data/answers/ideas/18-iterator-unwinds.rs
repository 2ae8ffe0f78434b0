// expect: pass
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    fn drain(letters: &mut impl Iterator<Item = char>, out: &mut String) {
        if let Some(letter) = letters.next() {
            drain(letters, out);
            out.push(letter);
        }
    }
    let mut out = String::with_capacity(text.len());
    drain(&mut text.chars(), &mut out);
    out
}
