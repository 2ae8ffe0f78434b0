//! Exercise 01: the text of one move. The task is in `README.md`.

/// Returns the text of the move from peg `fr` to peg `to`, such as `"1 --> 3\n"`.
pub fn one_disk(fr: u8, to: u8) -> String {
    todo!("return the text of the move from peg {fr} to peg {to}")
}
