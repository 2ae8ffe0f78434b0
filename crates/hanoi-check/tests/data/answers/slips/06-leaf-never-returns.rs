// expect: fail at 6, 7: the base case leaves out its return line
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let pad = "  ".repeat(depth);
    let mut log = format!("{pad}call hanoi({n}, {fr}, {to}, {h})\n");
    if n == 1 {
        log += &format!("{pad}  {fr} --> {to}\n");
        return log;
    }
    log += &trace(n - 1, fr, h, to, depth + 1);
    log += &format!("{pad}  {fr} --> {to}\n");
    log += &trace(n - 1, h, to, fr, depth + 1);
    log += &format!("{pad}return\n");
    log
}
