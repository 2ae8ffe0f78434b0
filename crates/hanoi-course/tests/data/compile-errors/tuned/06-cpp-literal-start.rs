// joining-starts-with-a-string: `""` is a `&str`, which cannot grow, so start `text` as `String::new()`.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut text = "";
    let pad = "  ".repeat(depth);
    text += &format!("{pad}call hanoi({n}, {fr}, {to}, {h})\n");
    text += &format!("{pad}  {fr} --> {to}\n");
    text += &format!("{pad}return\n");
    return text;
}
