// printing-is-not-returning: `println!` prints the text and returns nothing, so use `format!` to return it.
pub fn one_disk(fr: u8, to: u8) -> String {
    println!("{fr} --> {to}")
}
