// a-variable-that-changes-needs-mut: `text` is changed with `+=`, so it must be declared with `let mut`.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let text = format!("{indent}call hanoi({n}, {fr}, {to}, {h})\n");
    if n > 1 {
        text += &trace(n - 1, fr, h, to, depth + 1);
    }
    text += &format!("{indent}  {fr} --> {to}\n");
    if n > 1 {
        text += &trace(n - 1, h, to, fr, depth + 1);
    }
    text += &format!("{indent}return\n");
    text
}
