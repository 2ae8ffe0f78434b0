// format-puts-values-into-text: A plain literal is a `&str` and does not fill in `{fr}`, so it needs `format!` rather than `.to_string()`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return "{fr} --> {to}\n";
    } else {
        return hanoi(n - 1, fr, h, to) + "{fr} --> {to}\n" + &hanoi(n - 1, h, to, fr);
    }
}
