// expect: fail at 4, 5: the todo! is still there and the text is dropped
/// Returns the text of the move from peg `fr` to peg `to`, such as `"1 --> 3\n"`.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n");
    todo!("return the text of the move from peg {fr} to peg {to}")
}
