// expect: fail at 11, 12, 13: sets the top disk aside instead of the smaller tower
fn mv(a: u8, b: u8) -> String {
    format!("{a} --> {b}\n")
}

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return mv(fr, to);
    }
    // take one off, move the rest, put it back
    let off = mv(fr, h);
    let rest = hanoi(n - 1, fr, to, h);
    let on = mv(h, to);
    off + &rest + &on
}
