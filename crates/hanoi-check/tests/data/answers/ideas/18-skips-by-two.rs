// expect: fail at 17, 18: the helper steps two positions on, so every second character is left out
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let symbols = text.chars().collect::<Vec<_>>();
    let mut buffer = String::new();
    visit(&symbols, 0, &mut buffer);
    buffer
}

fn visit(symbols: &[char], mut pos: usize, buffer: &mut String) {
    if pos >= symbols.len() {
        return;
    }
    let current = symbols[pos];
    pos += 1;
    visit(symbols, pos + 1, buffer);
    buffer.push(current);
}
