// a-macros-name-has-an-exclamation-mark: `format` is a macro, so it needs its `!`.
pub fn one_disk(fr: u8, to: u8) -> String {
    return format("{} --> {}\n", fr, to);
}
