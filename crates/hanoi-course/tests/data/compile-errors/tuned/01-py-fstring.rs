// format-puts-values-into-text: Rust has no f-strings; write `format!("...")` instead.
pub fn one_disk(fr: u8, to: u8) -> String {
    return f"{fr} --> {to}\n"
}
