// a-call-gives-every-argument: The second call leaves out the depth; pass `depth + 1` as the fifth argument.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let text = format!("{indent}call hanoi({n}, {fr}, {to}, {h})\n");
    if n > 1 {
        text += &trace(n - 1, fr, h, to, depth + 1);
    }
    text += &format!("{indent}  {fr} --> {to}\n");
    if n > 1 {
        text += &trace(n - 1, h, to, fr);
    }
    text += &format!("{indent}return\n");
    text
}
