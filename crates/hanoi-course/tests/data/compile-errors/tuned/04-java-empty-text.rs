// a-str-is-not-a-string: `""` is a `&str` and the function returns a `String`, so return `String::new()`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if (n == 0) {
        return "";
    }
    return hanoi(n - 1, fr, h, to) + &format!("{fr} --> {to}\n") + &hanoi(n - 1, h, to, fr);
}
