//! # 55. Matching brackets
//!
//! Write `is_balanced(brackets)`, which says whether each `(` in the list is closed by a later `)`, and each `)` closes an
//! earlier `(`. The list has no other characters, not even spaces. It must be a recursion, or have a helper that is one.
//!
//! You have met each idea that this needs, in exercises 53 and 54.
//!
//! ## Example
//!
//! | The list | Returns |
//! |---|---|
//! | empty | `true` |
//! | `( ( ) ) ( )` | `true` |
//! | `( ( )` | `false` |
//! | `) (` | `false` |
//!
//! ## The Rust you need
//!
//! ```rust
//! let signs: &[char] = &['+', '-'];
//! let is_plus: bool = signs[0] == '+';
//! assert!(is_plus);
//! ```
//!
//! A `char` is one character, and stands in single quotes. A `bool` is `true` or `false`.
//!
//! Hint: Go through `( ( ) ) ( )` with a finger. Which one number do you keep in your head?
//!
//! Hint: Give a helper the rest of the list, and the count of the brackets that are still open. There are two ways to fail: at a `)`, and at the end.
//!
//! Hint: With no brackets left, return whether the count is 0. At a `(`, go on with one more. At a `)`, return `false` if none is open, and otherwise go on with one fewer.
//!
//! Next: if you have not met the puzzle yet, go to [lesson 1](../../docs/lesson-1-string.md). Otherwise go to [exercise 56: halve the problem](../56-power/README.md).

/// Returns whether each `(` among the `brackets` has a `)` of its own after it, with none left over.
pub fn is_balanced(brackets: &[char]) -> bool {
    closes(brackets, 0)
}

/// Like `is_balanced`, when this many brackets are `open` already.
fn closes(brackets: &[char], open: u32) -> bool {
    if brackets.is_empty() {
        return open == 0;
    }
    if brackets[0] == '(' {
        closes(&brackets[1..], open + 1)
    } else {
        open > 0 && closes(&brackets[1..], open - 1)
    }
}

fn main() {
    for length in 0..=6 {
        for bits in 0..1 << length {
            let bracket = |place: u32| if bits >> place & 1 == 0 { '(' } else { ')' };
            is_balanced(&Vec::from_iter((0..length).map(bracket)));
        }
    }
    for text in ["(()(()))", "(())(())", "(()))(()", "((((()))))", "()(()())()", "((()())()("] {
        is_balanced(&Vec::from_iter(text.chars()));
    }
}
