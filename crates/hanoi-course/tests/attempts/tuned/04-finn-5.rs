// a-value-that-was-given-away-is-gone: `let mut out = step` moved the string, so `step` cannot be used later; clone it or start `out` another way.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let step = format!("{fr} --> {to}\n");
    let mut out = step;
    if n > 1 {
        out = hanoi(n - 1, fr, h, to);
        out.push_str(&step);
        out.push_str(&hanoi(n - 1, h, to, fr));
    }
    out
}
