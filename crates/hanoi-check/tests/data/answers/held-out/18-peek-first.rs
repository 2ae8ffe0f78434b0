// expect: fail at 12, 15: `next` is called twice in each call, so every other letter is lost
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let mut out = String::new();
    fill(&mut text.chars(), &mut out);
    out
}

fn fill(letters: &mut std::str::Chars, out: &mut String) {
    if letters.next().is_none() {
        return;
    }
    if let Some(c) = letters.next() {
        fill(letters, out);
        out.push(c);
    }
}
