// a-value-that-was-given-away-is-gone: `indent + ...` used up `indent`, so put `{indent}` inside the first `format!` to keep it for later lines.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let mut out = indent + &format!("call hanoi({}, {}, {}, {})\n", n, fr, to, h);
    if n > 1 {
        out += &trace(n - 1, fr, h, to, depth + 1);
    }
    out += &format!("{}  {} --> {}\n", indent, fr, to);
    if n > 1 {
        out += &trace(n - 1, h, to, fr, depth + 1);
    }
    out += &format!("{}return\n", indent);
    out
}
