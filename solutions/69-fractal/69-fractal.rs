//! # 69. A fractal
//!
//! A **fractal** is a picture that is made of smaller copies of itself. This one is Sierpiński's triangle. The picture of level 0 is one `#`.
//! Each later picture is a square of four quarters. Three of them are the picture before, and the top right one is filled with dots.
//!
//! Write `sierpinski(level)`, which returns the picture's lines from the top down. `level` is at most 5. It must be a recursion.
//!
//! ## Example
//!
//! ```text
//! level 0    level 1    level 2
//!
//! #          #.         #...
//!            ##         ##..
//!                       #.#.
//!                       ####
//! ```
//!
//! ## The Rust you need
//!
//! ```rust
//! let words = vec!["ab".to_string(), "c".to_string()];
//! let mut lines = Vec::new();
//! for word in &words {
//!     let dashes = "-".repeat(word.len());
//!     lines.push(format!("{dashes}{word}"));
//! }
//! assert_eq!(lines, ["--ab", "-c"]);
//! ```
//!
//! `repeat` makes a text of so many copies. `for word in &words` only borrows the list, so you can go through it again.
//!
//! Hint: Find the picture of level 1 three times in that of level 2. How many calls do you need to get it?
//!
//! Hint: Text is built line by line. What is each line of the top half made of? And each line of the bottom half?
//!
//! Hint: Call `sierpinski(level - 1)` once. In a first loop, push each of its lines with as many dots after it. In a second loop, push each of its lines joined to itself.
//!
//! Next: [exercise 70: count the islands](../70-islands/README.md).

/// Returns the lines of Sierpiński's triangle of this `level`, from the top down.
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 0 {
        return vec!["#".to_string()];
    }
    let smaller = sierpinski(level - 1);
    let mut lines = Vec::new();
    for line in &smaller {
        let dots = ".".repeat(line.len());
        lines.push(format!("{line}{dots}"));
    }
    for line in &smaller {
        lines.push(format!("{line}{line}"));
    }
    lines
}

fn main() {
    for level in 0..=5 {
        sierpinski(level);
    }
}
