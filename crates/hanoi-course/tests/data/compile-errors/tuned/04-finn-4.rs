// a-char-is-added-with-push: `push` adds a single `char`; for a whole text use `push_str(&...)`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let step = format!("{fr} --> {to}\n");
    let mut out = step;
    if n > 1 {
        out = hanoi(n - 1, fr, h, to);
        out.push_str(&step);
        out.push(hanoi(n - 1, h, to, fr));
    }
    out
}
