// a-for-loop-goes-through-a-range-or-a-list: Rust has no three-part `for`; write `for _ in 0..depth`, or use `"  ".repeat(depth)`.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut indent = String::new();
    for (int i = 0; i < depth; i++) {
        indent += "  ";
    }
    return format!("{indent}call hanoi({n}, {fr}, {to}, {h})\n");
}
