// a-string-has-to-be-lent-here: `+=` on a `String` takes a reference, so put `&` before the text being added.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let mut s = String::new();
    if n > 0 {
        s += hanoi(n - 1, fr, h, to);
        s += format!("{fr} --> {to}\n");
        s += hanoi(n - 1, h, to, fr);
    }
    s
}
