// braces-in-a-format-hold-only-a-name: Only a variable's name can stand inside `{}` in `format!`, so store each call's result with `let` first.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{fr} --> {to}\n")
    } else {
        format!("{hanoi(n - 1, fr, h, to)}{fr} --> {to}\n{hanoi(n - 1, h, to, fr)}")
    }
}
