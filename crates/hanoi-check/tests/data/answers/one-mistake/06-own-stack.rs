// expect: error[no-recursion]
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut text = String::new();
    let mut stack = vec![(n, fr, to, h, 0)];
    while let Some((m, a, b, c, stage)) = stack.pop() {
        let indent = "  ".repeat(depth + stack.len());
        if stage == 0 {
            text += &format!("{indent}call hanoi({m}, {a}, {b}, {c})\n");
            stack.push((m, a, b, c, 1));
            if m > 1 {
                stack.push((m - 1, a, c, b, 0));
            }
        } else if stage == 1 {
            text += &format!("{indent}  {a} --> {b}\n");
            stack.push((m, a, b, c, 2));
            if m > 1 {
                stack.push((m - 1, c, b, a, 0));
            }
        } else {
            text += &format!("{indent}return\n");
        }
    }
    text
}
