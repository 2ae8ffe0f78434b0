// a-list-of-texts-is-joined-with-join: `lines` is a list of strings but the function returns one `String`, so join them with `lines.join("")`.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let pad = "  ".repeat(depth);
    let mut lines = Vec::new();
    lines.push(pad + &format!("call hanoi({n}, {fr}, {to}, {h})\n"));
    if n > 1 {
        lines.push(trace(n - 1, fr, h, to, depth + 1))
    }
    lines.push(format!("{pad}  {fr} --> {to}\n"));
    if n > 1 {
        lines.push(trace(n - 1, h, to, fr, depth + 1))
    }
    lines.push(pad + "return\n");
    lines
}
