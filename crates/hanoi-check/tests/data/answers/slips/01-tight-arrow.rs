// expect: fail at 5: no spaces around the arrow
pub fn one_disk(fr: u8, to: u8) -> String {
    let mut text = String::new();
    text.push_str(&fr.to_string());
    text.push_str("-->");
    text.push_str(&to.to_string());
    text.push('\n');
    text
}
