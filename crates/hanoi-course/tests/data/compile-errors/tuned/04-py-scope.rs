// a-name-ends-with-its-block: A `let` inside a branch ends at that branch's closing brace, so make the text the value of the `if` instead.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        let result = format!("{fr} --> {to}\n");
    } else {
        let a = hanoi(n - 1, fr, h, to);
        let b = hanoi(n - 1, h, to, fr);
        let result = format!("{a}{fr} --> {to}\n{b}");
    }
    return result;
}
