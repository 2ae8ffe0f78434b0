// a-variable-that-changes-needs-mut: A parameter can't change unless it is `mut`, and here it is simpler to pass `depth + 1` to the calls.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let mut text = format!("{indent}call hanoi({n}, {fr}, {to}, {h})\n");
    depth += 1;
    if n > 1 {
        text += &trace(n - 1, fr, h, to, depth);
    }
    text += &format!("{indent}  {fr} --> {to}\n");
    if n > 1 {
        text += &trace(n - 1, h, to, fr, depth);
    }
    text + &format!("{indent}return\n")
}
