// expect: fail at 7, 8: the base case leaves before its return line
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let sp = "  ".repeat(depth);
    let mut s = String::new();
    s.push_str(&format!("{}call hanoi({}, {}, {}, {})\n", sp, n, fr, to, h));
    if n == 1 {
        s.push_str(&format!("{}  {} --> {}\n", sp, fr, to));
        return s;
    }
    s.push_str(&trace(n - 1, fr, h, to, depth + 1));
    s.push_str(&format!("{}  {} --> {}\n", sp, fr, to));
    s.push_str(&trace(n - 1, h, to, fr, depth + 1));
    s.push_str(&format!("{}return\n", sp));
    s
}
