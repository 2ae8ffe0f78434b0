// text-is-repeated-with-repeat: Text can't be multiplied; write `"  ".repeat(depth)`.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let indent = "  " * depth;
    let mut text = indent + &format!("call hanoi({n}, {fr}, {to}, {h})\n");
    if n > 1 {
        text += &trace(n - 1, fr, h, to, depth + 1);
    }
    text
}
