// leaving-early-needs-return: An `if` in the middle of a function does not return its value, so write `return` or put the rest in an `else`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{fr} --> {to}\n")
    }
    let a = hanoi(n - 1, fr, h, to);
    let b = format!("{fr} --> {to}\n");
    let c = hanoi(n - 1, h, to, fr);
    a + &b + &c
}
