// a-string-has-to-be-lent-here: `+` wants the text on its right borrowed, so write `&arrow`.
pub fn one_disk(fr: u8, to: u8) -> String {
    let arrow: String = " --> ".to_string();
    let line = fr.to_string() + arrow + to.to_string() + "\n";
    line;
}
