// a-value-that-was-given-away-is-gone: `indent + ...` uses up `indent`, so put `{indent}` inside the `format!` to keep it for later lines.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let mut text = indent + &format!("call hanoi({n}, {fr}, {to}, {h})\n");
    if n > 1 {
        text += &trace(n - 1, fr, h, to, depth + 1);
    }
    text += &format!("{indent}  {fr} --> {to}\n");
    if n > 1 {
        text += &trace(n - 1, h, to, fr, depth + 1);
    }
    text + &indent + "return\n"
}
