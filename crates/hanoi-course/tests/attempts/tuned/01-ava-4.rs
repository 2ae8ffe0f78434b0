// a-string-has-to-be-lent-here: `to.to_string()` is a `String` too, and every `String` after the first needs a `&` before it.
pub fn one_disk(fr: u8, to: u8) -> String {
    let arrow: String = " --> ".to_string();
    let line = fr.to_string() + &arrow + to.to_string() + "\n";
    line;
}
