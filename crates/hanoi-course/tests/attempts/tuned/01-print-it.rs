// the-result-is-missing: The function must return the text, not print it, so use `format!` with no semicolon in place of `println!`.
pub fn one_disk(fr: u8, to: u8) -> String {
    println!("{} --> {}", fr, to);
}
