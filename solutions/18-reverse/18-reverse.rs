//! # 18. Reverse a text
//!
//! Here the smaller problem is not a smaller number, but **a shorter text**. Use
//! [the recipe](../../docs/lesson-4-recipe.md#the-recipe). A loop would do this job well too, but a short one is good for practice.
//!
//! 1. Write `reverse(text)`, which returns the characters of `text` in the opposite order. It must be a recursion.
//! 2. Write a test of your own for it, and run that with `cargo test --lib`. Choose a text that the examples
//!    don't have. Then break your function on purpose, and see that your test notices.
//!
//! ## Example
//!
//! | Call | Returns |
//! |---|---|
//! | `reverse("")` | `""` |
//! | `reverse("peg")` | `"gep"` |
//! | `reverse("été!")` | `"!été"` |
//!
//! ## The Rust you need
//!
//! ```rust
//! let mut letters = "étoile".chars();
//! assert_eq!(letters.next(), Some('é'));
//! assert_eq!(letters.as_str(), "toile");
//! assert_eq!("".chars().next(), None);
//!
//! let mut text = String::new();
//! text.push('a');
//! assert_eq!(text, "a");
//! ```
//!
//! `next` takes one character off the front. It returns an [`Option`](../../docs/lesson-2-stack.md#option-a-value-or-none),
//! and `as_str` is what is left. Don't write `&text[1..]`: that counts
//! bytes, and `é` has two.
//!
//! A test is a function with `#[test]` above it. Put yours at the end of `src/lib.rs`. `assert_eq!` fails unless its
//! two values are equal, and the one from `pretty_assertions` shows where they differ.
//! Your own test has no tutor: an endless recursion ends it with `stack overflow`.
//!
//! ```rust
//! #[test]
//! fn shouting_keeps_the_spaces() {
//!     pretty_assertions::assert_eq!("a b".to_uppercase(), "A B");
//! }
//! ```
//!
//! Hint: Which text is so short that there is nothing to do?
//!
//! Hint: Take the first letter off `"peg"`. Suppose that you have the rest reversed, `"ge"`. Where does the `p` go?
//!
//! Hint: Write `match letters.next()`. For `None`, return `String::new()`. For `Some(first)`, reverse `letters.as_str()`, and push `first` onto that.
//!
//! Next: [exercise 19: sort by halves](../19-merge-sort/README.md).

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

fn main() {
    for text in ["", "g", "eg", "peg", "a peg", "ee", "eel", "see", "eye", "é", "été!"] {
        reverse(text);
    }
    // These take from one byte to four.
    let characters = ['a', 'b', 'B', '7', '!', ' ', ' ', '\n', 'é', 'ß', '塔', '🗼'];
    let mut seed: u64 = 1883;
    let mut character = || {
        seed = seed * 48_271 % 0x7fff_ffff;
        characters[(seed % 12) as usize]
    };
    for length in (1..=12).chain([33, 70]) {
        for _ in 0..8 {
            reverse(&(0..length).map(|_| character()).collect::<String>());
        }
    }
    // No character may be lost or changed, so each of the common ones stands at each place. So do
    // other spaces and marks, an accent that stands alone, and other alphabets.
    for letter in ('\0'..='ÿ').chain("\u{2003}\u{feff}\u{301}’—€、ЖΣع".chars()) {
        reverse(&format!("{letter}a{letter}{letter}b{letter}c"));
        reverse(&format!("a{letter}"));
    }
}
