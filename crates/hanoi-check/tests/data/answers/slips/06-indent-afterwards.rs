// expect: pass
fn block(n: u32, fr: u8, to: u8, h: u8) -> Vec<String> {
    let smaller = |a, b, c| if n > 1 { block(n - 1, a, b, c) } else { Vec::new() };
    let inside = smaller(fr, h, to)
        .into_iter()
        .chain([format!("{fr} --> {to}")])
        .chain(smaller(h, to, fr))
        .map(|line| format!("  {line}"));
    std::iter::once(format!("call hanoi({n}, {fr}, {to}, {h})"))
        .chain(inside)
        .chain(["return".to_string()])
        .collect()
}

pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    block(n, fr, to, h).iter().map(|line| "  ".repeat(depth) + line + "\n").collect()
}
