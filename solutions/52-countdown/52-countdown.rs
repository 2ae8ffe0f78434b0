//! # 52. The smaller call
//!
//! `countdown(n)` returns a text that counts down from `n`. This time the base case is written, and the call is missing.
//!
//! Don't follow the calls down in your head. **Trust** the function to be right for `n - 1`, and ask only one thing: how
//! does that result help with `n`?
//!
//! ## Example
//!
//! | Call | Returns |
//! |---|---|
//! | `countdown(0)` | `"go"` |
//! | `countdown(2)` | `"2 1 go"` |
//! | `countdown(3)` | `"3 2 1 go"` |
//!
//! ## The Rust you need
//!
//! ```rust
//! fn team() -> String {
//!     "Owls".to_string()
//! }
//! let goals = 2;
//! let name = team();
//! assert_eq!(format!("{goals} for the {name}"), "2 for the Owls");
//! ```
//!
//! `let` gives a name to a value, such as the result of a call. `format!` builds a `String`, and puts the value of `goals`
//! where `{goals}` stands. Only a name can stand between the braces, and not a call.
//!
//! Hint: Compare the last two rows of the example. Where is the shorter text inside the longer one?
//!
//! Hint: The function has to return its text, and not print it. So the result of the smaller call needs to be kept in a variable.
//!
//! Hint: Write `let rest = countdown(n - 1);`. Then end with a `format!` that has `n`, a space and `rest`.
//!
//! Next: [exercise 53: a shorter list](../53-total/README.md).

/// Returns the numbers from `n` down to 1, each with a space after it, and then `go`.
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    // task: count down from n, using the countdown that is one shorter
    let rest = countdown(n - 1);
    format!("{n} {rest}")
    // end
}

fn main() {
    for n in (0..=12).chain([30]) {
        countdown(n);
    }
}
