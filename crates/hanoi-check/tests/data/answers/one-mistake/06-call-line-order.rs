// expect: fail at 4: the call line shows the pegs in the wrong order
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let pad = "  ".repeat(depth);
    let head = format!("{}call hanoi({}, {}, {}, {})\n", pad, n, fr, h, to);
    let mv = format!("{}  {} --> {}\n", pad, fr, to);
    let body = match n {
        1 => mv,
        _ => trace(n - 1, fr, h, to, depth + 1) + &mv + &trace(n - 1, h, to, fr, depth + 1),
    };
    format!("{head}{body}{pad}return\n")
}
