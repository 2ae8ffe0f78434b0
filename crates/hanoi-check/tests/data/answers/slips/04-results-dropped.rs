// expect: fail at 5, 7: the text of the smaller calls is thrown away
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let mut out = String::new();
    if n > 0 {
        hanoi(n - 1, fr, h, to);
        out.push_str(&format!("{} --> {}\n", fr, to));
        hanoi(n - 1, h, to, fr);
    }
    out
}
