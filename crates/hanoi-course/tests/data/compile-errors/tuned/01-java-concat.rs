// a-number-has-to-be-made-into-text: `+` does not turn a number into text in Rust, so build the move with `format!`.
pub fn one_disk(fr: u8, to: u8) -> String {
    return fr + " --> " + to + "\n";
}
