// expect: fail at 15: the return line has no indent
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut spaces = String::new();
    for _ in 0..depth {
        spaces += "  ";
    }
    let mut out = format!("{spaces}call hanoi({n}, {fr}, {to}, {h})\n");
    if n > 1 {
        out += &trace(n - 1, fr, h, to, depth + 1);
    }
    out += &format!("{spaces}  {fr} --> {to}\n");
    if n > 1 {
        out += &trace(n - 1, h, to, fr, depth + 1);
    }
    out += "return\n";
    out
}
