// expect: fail at 3: one space for each level instead of two
fn line(level: usize, words: String) -> String {
    let pad = " ".repeat(level);
    pad + &words + "\n"
}

pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let start = line(depth, format!("call hanoi({n}, {fr}, {to}, {h})"));
    let own = line(depth + 1, format!("{fr} --> {to}"));
    let end = line(depth, "return".to_string());
    if n == 1 {
        return start + &own + &end;
    }
    start + &trace(n - 1, fr, h, to, depth + 1) + &own + &trace(n - 1, h, to, fr, depth + 1) + &end
}
