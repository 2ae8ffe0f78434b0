// expect: fail at 11, 13: the move comes after both smaller calls
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut tab = String::new();
    for _ in 0..depth {
        tab += "  ";
    }
    let mut s = String::new();
    s += &format!("{}call hanoi({}, {}, {}, {})\n", tab, n, fr, to, h);
    if n > 1 {
        s += &trace(n - 1, fr, h, to, depth + 1);
        s += &trace(n - 1, h, to, fr, depth + 1);
    }
    s += &format!("{}  {} --> {}\n", tab, fr, to);
    s += &format!("{}return\n", tab);
    s
}
