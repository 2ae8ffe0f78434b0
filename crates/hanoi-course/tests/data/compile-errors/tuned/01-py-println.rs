// printing-is-not-returning: `println!` prints the text and returns nothing, while `format!` builds the `String` to return.
pub fn one_disk(fr: u8, to: u8) -> String {
    println!("{fr} --> {to}")
}
