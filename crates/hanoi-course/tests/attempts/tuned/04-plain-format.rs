// a-macros-name-has-an-exclamation-mark: `format` is a macro, so it needs its `!`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format("{fr} --> {to}\n")
    } else {
        hanoi(n-1, fr, h, to) + format("{fr} --> {to}\n") + hanoi(n-1, h, to, fr)
    }
}
