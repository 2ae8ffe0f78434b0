// a-name-ends-with-its-block: A `let` inside braces ends at the closing brace, so declare `first` and `second` outside the `if`.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let start = format!("{indent}call hanoi({n}, {fr}, {to}, {h})\n");
    let mine = format!("{indent}  {fr} --> {to}\n");
    let end = format!("{indent}return\n");
    if n > 1 {
        let first = trace(n-1, fr, h, to, depth+1);
        let second = trace(n-1, h, to, fr, depth+1);
    } else {
        let first = "";
        let second = "";
    }
    start + &first + &mine + &second + &end
}
