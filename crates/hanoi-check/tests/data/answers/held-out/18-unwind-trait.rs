// expect: pass
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    text.chars().unwind()
}

trait Unwind: Iterator<Item = char> + Sized {
    fn unwind(mut self) -> String {
        self.next().map_or_else(String::new, |first| {
            let mut rest = self.unwind();
            rest.push(first);
            rest
        })
    }
}

impl<I: Iterator<Item = char>> Unwind for I {}
