// expect: fail at 11: the move is not indented two more
fn line(depth: usize, words: String) -> String {
    "  ".repeat(depth) + &words + "\n"
}

pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut result = line(depth, format!("call hanoi({n}, {fr}, {to}, {h})"));
    if n != 1 {
        result.push_str(&trace(n - 1, fr, h, to, depth + 1));
    }
    result.push_str(&line(depth, format!("{fr} --> {to}")));
    if n != 1 {
        result.push_str(&trace(n - 1, h, to, fr, depth + 1));
    }
    result.push_str(&line(depth, "return".to_string()));
    result
}
