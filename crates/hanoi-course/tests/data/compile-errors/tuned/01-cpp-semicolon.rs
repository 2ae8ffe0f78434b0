// the-result-is-missing: The semicolon after `format!(...)` throws the text away, so leave it off to return it.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n");
}
