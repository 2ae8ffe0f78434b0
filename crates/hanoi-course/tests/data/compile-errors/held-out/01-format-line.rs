// the-result-is-missing: The semicolon after `format!(...)` throws the text away, so remove it to return the text.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n");
}
