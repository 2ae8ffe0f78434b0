// expect: fail at 12, 13: depth is raised again for the second call
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let mut level = depth;
    let mut text = format!("{indent}call hanoi({n}, {fr}, {to}, {h})\n");
    if n > 1 {
        level += 1;
        text += &trace(n - 1, fr, h, to, level);
    }
    text += &format!("{indent}  {fr} --> {to}\n");
    if n > 1 {
        level += 1;
        text += &trace(n - 1, h, to, fr, level);
    }
    text += &format!("{indent}return\n");
    text
}
