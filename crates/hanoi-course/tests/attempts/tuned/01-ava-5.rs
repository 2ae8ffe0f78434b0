// the-result-is-missing: The semicolon after `line` throws the value away; remove it so that the text is returned.
pub fn one_disk(fr: u8, to: u8) -> String {
    let arrow: String = " --> ".to_string();
    let line = fr.to_string() + &arrow + &to.to_string() + "\n";
    line;
}
