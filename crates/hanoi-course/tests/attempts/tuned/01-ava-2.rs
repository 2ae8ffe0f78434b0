// a-number-has-to-be-made-into-text: `fr` is a number, and `+` does not turn numbers into text; build the line with `format!`.
pub fn one_disk(fr: u8, to: u8) -> String {
    let arrow: String = " --> ".to_string();
    let line = fr + arrow + to.to_string() + "\n";
    line;
}
