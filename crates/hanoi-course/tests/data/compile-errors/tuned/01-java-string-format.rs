// format-puts-values-into-text: Java's `String.format` is the `format!` macro in Rust, with `{fr}` in place of `%d`.
pub fn one_disk(fr: u8, to: u8) -> String {
    return String.format("%d --> %d\n", fr, to);
}
