// an-index-or-a-length-is-a-usize: `repeat` takes a `usize` and `n` is a `u32`, but the indent should come from `depth`, which is a `usize` already.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let indent = "  ".repeat(n - 1);
    let mut text = String::new();
    text += &format!("{indent}call hanoi({n}, {fr}, {to}, {h})\n");
    text
}
