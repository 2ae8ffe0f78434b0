// a-bracket-has-no-partner: The `else` block is missing its closing brace.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{fr} --> {to}\n")
    } else {
        let first = hanoi(n - 1, fr, h, to);
        let second = hanoi(n - 1, h, to, fr);
        first + &format!("{fr} --> {to}\n") + &second
}
