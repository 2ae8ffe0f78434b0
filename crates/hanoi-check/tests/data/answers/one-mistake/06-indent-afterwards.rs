// expect: pass
fn inside(n: u32, fr: u8, to: u8, h: u8) -> String {
    let own = format!("  {fr} --> {to}\n");
    if n == 1 { own } else { trace(n - 1, fr, h, to, 1) + &own + &trace(n - 1, h, to, fr, 1) }
}

pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    format!("call hanoi({n}, {fr}, {to}, {h})\n{}return", inside(n, fr, to, h))
        .lines()
        .map(|line| "  ".repeat(depth) + line + "\n")
        .collect()
}
