// expect: fail at 3: one space for each level of depth
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let spaces = " ".repeat(depth);
    let start = format!("{spaces}call hanoi({n}, {fr}, {to}, {h})\n");
    let middle = format!("{spaces}  {fr} --> {to}\n");
    let end = format!("{spaces}return\n");
    if n == 1 {
        start + &middle + &end
    } else {
        let a = trace(n - 1, fr, h, to, depth + 1);
        let b = trace(n - 1, h, to, fr, depth + 1);
        start + &a + &middle + &b + &end
    }
}
