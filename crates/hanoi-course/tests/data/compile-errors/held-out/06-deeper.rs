// there-is-no-increment-or-decrement: Rust has no `++`, so pass `depth + 1` to the smaller calls.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let pad = "  ".repeat(depth);
    let mut s = format!("{pad}call hanoi({n}, {fr}, {to}, {h})\n");
    depth++;
    if (n > 1) { s += &trace(n - 1, fr, h, to, depth); }
    s += &format!("{pad}  {fr} --> {to}\n");
    if (n > 1) { s += &trace(n - 1, h, to, fr, depth); }
    s += &format!("{pad}return\n");
    return s;
}
