//! Solution 01: the text of one move.

/// Returns the text of the move from peg `fr` to peg `to`, such as `"1 --> 3\n"`.
pub fn one_disk(fr: u8, to: u8) -> String {
    // No semicolon: the last expression of a function is what it returns.
    format!("{fr} --> {to}\n")
}
