// a-str-is-not-a-string: Text in quotes is a `&str`, not a `String`, so drop the `: String` or add `.to_string()`.
pub fn one_disk(fr: u8, to: u8) -> String {
    let arrow: String = " --> ";
    let line = fr + arrow + to.to_string() + "\n";
    line;
}
