// a-name-is-not-known: There is no `hanoi` in this file; the function should call itself, `trace`, with `depth + 1`.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let mut text = format!("{indent}call hanoi({n}, {fr}, {to}, {h})\n");
    if n > 1 {
        text += &hanoi(n - 1, fr, h, to);
    }
    text += &format!("{indent}  {fr} --> {to}\n");
    text
}
