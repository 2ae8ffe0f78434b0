// braces-in-a-format-hold-only-a-name: The braces of `format!` hold only a variable's name and not a call, so work out the indent in a `let` first.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let sp = "  ";
    let mut text = format!("{sp.repeat(depth)}call hanoi({n}, {fr}, {to}, {h})\n");
    if n > 1 {
        text += &trace(n - 1, fr, h, to, depth + 1);
    }
    text += &format!("{sp.repeat(depth + 1)}{fr} --> {to}\n");
    if n > 1 {
        text += &trace(n - 1, h, to, fr, depth + 1);
    }
    text + &format!("{sp.repeat(depth)}return\n")
}
