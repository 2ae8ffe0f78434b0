// there-is-no-increment-or-decrement: Rust has no `++`; pass `depth + 1` to the smaller call.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let mut text = format!("{indent}call hanoi({n}, {fr}, {to}, {h})\n");
    depth++;
    if n > 1 {
        text += &trace(n - 1, fr, h, to, depth);
    }
    text
}
