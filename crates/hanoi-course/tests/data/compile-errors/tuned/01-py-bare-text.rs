// format-puts-values-into-text: Quotes alone neither fill in `{fr}` and `{to}` nor make a `String`, so use `format!`, not `.to_string()`.
pub fn one_disk(fr: u8, to: u8) -> String {
    "{fr} --> {to}\n"
}
