// expect: fail at 7, 8, 9: moves the top disk aside and the rest as a tower
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{fr} --> {to}\n");
    }
    // put one aside, move the rest, put it back on top
    let aside = hanoi(1, fr, h, to);
    let rest = hanoi(n - 1, fr, to, h);
    let on_top = hanoi(1, h, to, fr);
    aside + &rest + &on_top
}
