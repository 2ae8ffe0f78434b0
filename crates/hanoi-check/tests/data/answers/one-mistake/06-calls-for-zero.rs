// expect: fail at 5, 6: one disk makes further calls, for no disks
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let tab = "  ".repeat(depth);
    let mut log = format!("{tab}call hanoi({n}, {fr}, {to}, {h})\n");
    if n > 0 {
        log += &trace(n - 1, fr, h, to, depth + 1);
        log += &format!("{tab}  {fr} --> {to}\n");
        log += &trace(n - 1, h, to, fr, depth + 1);
    }
    log + &tab + "return\n"
}
