// the-result-is-missing: The semicolon on the last line of the `else` branch throws the joined text away, so remove it.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{fr} --> {to}\n")
    } else {
        let left = hanoi(n - 1, fr, h, to);
        let mid = format!("{fr} --> {to}\n");
        let right = hanoi(n - 1, h, to, fr);
        left + &mid + &right;
    }
}
